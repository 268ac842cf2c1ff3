package notice

import (
	"strings"
	"testing"
)

func TestOnlyTheLatestDistinctToastsShowAndThenExpire(t *testing.T) {
	var b Board
	for _, text := range []string{"a", "b", "c", "", "d", "e", "c"} {
		b.Info(text)
	}
	b.Error(nil)
	var shown strings.Builder
	for _, toast := range b.toasts {
		shown.WriteString(toast.Text)
	}
	for range 120 {
		b.Update()
	}
	if shown.String() != "bdec" || len(b.toasts) > 0 {
		t.Errorf("showed %q, and %v after two seconds", &shown, b.toasts)
	}
}
