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
	download(file)
	if unstored != nil {
		return fmt.Sprintf("%s in your downloads only: %v", file.Name, unstored), nil
	}
	return file.Name + " in your downloads, and under Your levels", nil
}

func download(file File) {
	const keptMilliseconds = 60_000
	window := js.Global()
	urls, bytes := window.Get("URL"), window.Get("Uint8Array").New(len(file.Text))
	js.CopyBytesToJS(bytes, file.Text)
	address := urls.Call("createObjectURL", window.Get("Blob").New(window.Get("Array").Call("of", bytes)))
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", file.Name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keptMilliseconds)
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
