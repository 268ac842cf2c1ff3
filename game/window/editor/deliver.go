//go:build !js

package editor

import (
	"os"
	"path/filepath"
)

// deliver gives the user the [Files] of a level, and says where they went: by
// [Write] into a folder or, in a browser, as downloads.
func deliver(folder string, files []File, mayReplace []string) (string, error) {
	if err := Write(folder, files, mayReplace); err != nil {
		return "", err
	}
	shown := files[len(files)-1].in(folder)
	if home, err := os.UserHomeDir(); err == nil {
		if within, err := filepath.Rel(home, shown); err == nil && filepath.IsLocal(within) {
			shown = filepath.Join("~", within)
		}
	}
	return shown, nil
}
