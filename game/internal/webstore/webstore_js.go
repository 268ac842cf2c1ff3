package webstore

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

const keyPrefix = "tiptoe/"

// The ways in which the storage fails.
var (
	ErrFull    = errors.New("the browser's storage is full; clear this site's data once you have downloaded the levels that you want")
	ErrBlocked = errors.New("the browser's storage is blocked; allow this site to store data")
)

// Locate says where a file is, for a message.
func Locate(name string) string { return keyPrefix + name + " in the browser's storage" }

// Read fails with [fs.ErrNotExist] if there is no such file.
func Read(name string) ([]byte, error) {
	item, err := call("getItem", keyPrefix+name)
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

// Write replaces a file, or fails and leaves it whole.
func Write(name string, text []byte) error {
	_, err := call("setItem", keyPrefix+name, string(text))
	return err
}

// Remove deletes a file, if it is there.
func Remove(name string) error {
	_, err := call("removeItem", keyPrefix+name)
	return err
}

// List returns the rest of every name that starts with a prefix.
func List(prefix string) (names []string, err error) {
	for i := 0; ; i++ {
		key, err := call("key", i)
		if err != nil || key.IsNull() {
			return names, err
		}
		if name, found := strings.CutPrefix(key.String(), keyPrefix+prefix); found {
			names = append(names, name)
		}
	}
}

// call calls a method of localStorage, and turns an exception into an error.
func call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = ErrBlocked
			if exception, ok := thrown.(js.Error); ok && exception.Get("name").String() == "QuotaExceededError" {
				err = ErrFull
			}
		}
	}()
	// Even looking the store up can throw, and only a call's exception can be caught.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}
