//go:build !js

package userfiles

import (
	"os"
	"path/filepath"
)

// Settings returns the folder "tiptoe" in the user's config folder.
func Settings() Store { return userFolder() }

// LevelsFolder returns where the user's own levels are kept, or "" in a browser. It may not exist yet.
func LevelsFolder() string { return userFolder().path("levels") }

// Levels returns the levels in a folder.
func Levels(folder string) Store { return Folder(folder) }

func userFolder() Folder {
	config, err := os.UserConfigDir()
	if err != nil {
		// A user without a home keeps their files in the working folder.
		return ".tiptoe"
	}
	return Folder(filepath.Join(config, "tiptoe"))
}
