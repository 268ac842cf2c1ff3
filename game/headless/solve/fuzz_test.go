package solve

import (
	"testing"

	"tiptoe/ai/fact"
)

func FuzzHints(f *testing.F) {
	f.Add("12,5; use 30,8; throw [4, 4] after 1m30s\nTakedown: 9,2")
	f.Fuzz(func(t *testing.T, text string) {
		hints, _ := ParseHints(text)
		for _, h := range hints {
			if min(h.at.X, h.at.Y) < 0 || h.after < 0 || h.after > 3600*fact.Second {
				t.Errorf("%q gives %+v", text, h)
			}
		}
	})
}
