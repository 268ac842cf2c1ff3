//go:build !js

package editor

import "tiptoe/game/internal/userfiles"

// deliver gives the user the [Files] of a level, and says where they went.
func deliver(store userfiles.Store, files []File, mayReplace []string) (where string, err error) {
	return store.Locate(files[len(files)-1].Name), Write(store, files, mayReplace)
}

// onPageHide does nothing, since there is no page.
func onPageHide(func()) (stop func()) { return func() {} }
