package editor

import (
	"errors"
	"fmt"
	"syscall/js"

	"tiptoe/game/internal/userfiles"
)

// deliver stores the [Files] of a level and downloads them, and says where they went.
// The download alone is enough to have saved the level.
func deliver(store userfiles.Store, files []File, mayReplace []string) (where string, err error) {
	unstored := Write(store, files, mayReplace)
	if _, taken := errors.AsType[TakenError](unstored); taken {
		return "", unstored
	}
	file, err := Bundle(files)
	if err != nil {
		return "", err
	}
	userfiles.Download(file.Name, file.Text)
	if unstored != nil {
		return fmt.Sprintf("%s in your downloads only: %v", file.Name, unstored), nil
	}
	return file.Name + " in your downloads, and under Your levels", nil
}

// onPageHide calls a function when the page is closed, left or hidden. A hidden page gets no
// more updates, and the browser may discard it without another event.
func onPageHide(call func()) (stop func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		call()
		return nil
	})
	each := func(method string) {
		js.Global().Call(method, "pagehide", listener)
		js.Global().Call(method, "visibilitychange", listener)
	}
	each("addEventListener")
	return func() {
		each("removeEventListener")
		listener.Release()
	}
}
