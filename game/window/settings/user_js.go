package settings

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// UserStorage returns the page's localStorage.
func UserStorage() Storage { return localStorage{} }

// LevelsFolder returns where the user's own levels are kept, or "" in a browser.
func LevelsFolder() string { return "" }

type localStorage struct{}

const keyPrefix = "tiptoe/"

func (localStorage) Locate(name string) string { return keyPrefix + name + " in the browser's storage" }

func (localStorage) Read(name string) (data []byte, err error) {
	var item js.Value
	if err := attempt(func(store js.Value) { item = store.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (localStorage) Write(name string, data []byte) error {
	return attempt(func(store js.Value) { store.Call("setItem", keyPrefix+name, string(data)) })
}

func (s localStorage) Has(name string) bool {
	_, err := s.Read(name)
	return err == nil
}

func (localStorage) Rename(from, to string) error {
	return attempt(func(store js.Value) {
		store.Call("setItem", keyPrefix+to, store.Call("getItem", keyPrefix+from))
		store.Call("removeItem", keyPrefix+from)
	})
}

// attempt turns the exception of a full or forbidden store into an error.
func attempt(use func(store js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage is full or blocked (%v)", thrown)
		}
	}()
	// Even looking the store up can throw, and only a call's exception can be caught.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}
