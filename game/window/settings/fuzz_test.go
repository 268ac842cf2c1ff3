package settings

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// FuzzSettings wants whatever is read to be within its bounds, to take a result, and to be read again once written.
func FuzzSettings(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.json")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Add([]byte(`{"version":2,"volume":-1,"ui_size":999,"keys":null,"best":{"a":{}},"progress":{"a":{}},"hide_ghost":true}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, _ := decode(text) // A refusal comes with the defaults.
		if min(s.Volume, s.Music) < 0 || max(s.Volume, s.Music) > 1 || s.UISize < MinUISize || s.UISize > MaxUISize {
			t.Fatalf("out of bounds: %+v", s)
		}
		s.Offer(BuiltInLevel("vault"), Result{Ticks: 900})
		saved, err := encode(s)
		if err != nil {
			t.Fatal(err)
		}
		back, err := decode(saved)
		if again, _ := encode(back); err != nil || !bytes.Equal(again, saved) {
			t.Errorf("saved as\n%s\nand read back as\n%s\nerror: %v", saved, again, err)
		}
	})
}
