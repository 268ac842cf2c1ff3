//go:build !js

package editor

import "tiptoe/game/internal/userfiles"

// deliver gives the user the [Files] of a level, and says where they went.
func deliver(store userfiles.Store, files []File, mayReplace []string) (where string, err error) {
	return store.Locate(files[len(files)-1].Name), Write(store, files, mayReplace)
}
