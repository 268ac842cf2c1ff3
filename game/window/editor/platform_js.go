package editor

import (
	"errors"
	"fmt"

	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay/treeview"
)

// deliver stores the [Files] of a level and downloads them, and says where they went.
// The download alone is enough to have saved the level.
func deliver(store userfiles.Store, files []File, mayReplace []string) (where string, err error) {
	unstored := Write(store, files, mayReplace)
	if _, taken := errors.AsType[treeview.ConflictError](unstored); taken {
		return "", unstored
	}
	file, err := Bundle(files)
	if err != nil {
		return "", err
	}
	browser.Download(file.Name, file.Text)
	if unstored != nil {
		return fmt.Sprintf("%s in your downloads only: %v", file.Name, unstored), nil
	}
	return file.Name + " in your downloads, and under Your levels", nil
}
