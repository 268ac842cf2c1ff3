//go:build !js

package settings

import (
	"os"
	"path/filepath"
)

// UserStorage returns the folder "tiptoe" in the user's config folder.
func UserStorage() Storage { return userFolder() }

// LevelsFolder returns where the user's own levels are kept, or "" in a browser. It may not exist yet.
func LevelsFolder() string { return userFolder().Locate("levels") }

func userFolder() Folder {
	config, err := os.UserConfigDir()
	if err != nil {
		// A user without a home keeps their files in the working folder.
		return ".tiptoe"
	}
	return Folder(filepath.Join(config, "tiptoe"))
}
