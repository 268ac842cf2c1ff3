//go:build !js

package windowtest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"tiptoe/game/internal/safefile"
)

// Home is a temporary home and working folder for one or more runs of the game.
type Home struct {
	t *testing.T
	// Dir is the folder itself.
	Dir string
}

// NewHome returns an empty home that lasts to the end of the test.
func NewHome(t *testing.T) Home { return Home{t, t.TempDir()} }

// Path returns the absolute path of a file in the home.
func (h Home) Path(name string) string { return filepath.Join(h.Dir, filepath.FromSlash(name)) }

// Config returns the name, within the home, of a file in the game's config folder.
func Config(name string) string {
	if runtime.GOOS == "darwin" {
		return "Library/Application Support/tiptoe/" + name
	}
	return "config/tiptoe/" + name
}

// Write saves a file in the home, by renaming it into place as many editors do.
func (h Home) Write(name, text string) {
	h.t.Helper()
	h.must(safefile.Write(h.Path(name), []byte(text)))
}

// Read returns the text of a file in the home.
func (h Home) Read(name string) string {
	h.t.Helper()
	text, err := os.ReadFile(h.Path(name))
	h.must(err)
	return string(text)
}

func (h Home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// Has reports whether a file exists in the home.
func (h Home) Has(name string) bool {
	_, err := os.Stat(h.Path(name))
	return err == nil
}
