package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
	"testing/fstest"

	"tiptoe/game/internal/webstore"
)

// UserStore returns the levels folder or, in a browser, its storage.
func UserStore(string) Store { return browserStore{} }

// deliver stores the [Files] of a level and downloads them, and says where they went.
// The download alone is enough to have saved the level.
func deliver(store Store, files []File, mayReplace []string) (where string, err error) {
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

// browserStore is a [Store] in localStorage.
type browserStore struct{}

const storePrefix = "levels/"

func (s browserStore) Files() (fs.FS, error) {
	names, err := webstore.List(storePrefix)
	files := fstest.MapFS{}
	for _, name := range names {
		if text, err := s.Read(name); err == nil { // Another tab may just have removed it.
			files[name] = &fstest.MapFile{Data: text}
		}
	}
	return files, err
}

func (browserStore) Has(name string) bool {
	names, _ := webstore.List(storePrefix) // Blocked storage has nothing, and says so when it is written to.
	return slices.ContainsFunc(names, func(held string) bool { return strings.HasPrefix(held+"/", name+"/") })
}

func (browserStore) Read(name string) ([]byte, error) { return webstore.Read(storePrefix + name) }

func (s browserStore) Create(file File) error {
	if s.Has(file.Name) {
		return fs.ErrExist
	}
	return s.Replace(file)
}

func (browserStore) Replace(file File) error { return webstore.Write(storePrefix+file.Name, file.Text) }

func (browserStore) Remove(name string) error { return webstore.Remove(storePrefix + name) }

func (browserStore) Locate(name string) string { return name + " under Your levels" }
