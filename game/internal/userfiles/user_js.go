package userfiles

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
	"testing/fstest"
	"unicode/utf8"
)

// Settings returns the page's localStorage.
func Settings() Store { return browser{"tiptoe/", "tiptoe/%s in the browser's storage"} }

// LevelsFolder returns "", since a browser has no folders.
func LevelsFolder() string { return "" }

// Levels returns the levels in the page's localStorage.
func Levels(string) Store { return browser{"tiptoe/levels/", "%s under Your levels"} }

// browser is a [Store] of the keys in localStorage that have a prefix. where is the format for Locate.
type browser struct{ prefix, where string }

// binaryMark starts a file that is kept in base 64, since localStorage holds only text.
const binaryMark = "\x00"

func (b browser) Files() (fs.FS, error) {
	names, err := b.names()
	files := fstest.MapFS{}
	for _, name := range names {
		if text, err := b.Read(name); err == nil { // Another tab may just have removed it.
			files[name] = &fstest.MapFile{Data: text}
		}
	}
	return files, err
}

func (b browser) Has(name string) bool {
	names, _ := b.names() // Blocked storage has nothing, and says so when it is written to.
	return slices.ContainsFunc(names, func(held string) bool { return strings.HasPrefix(held+"/", name+"/") })
}

func (b browser) Read(name string) ([]byte, error) {
	item, err := call("getItem", b.prefix+name)
	if err != nil || item.IsNull() {
		return nil, cmp.Or(err, fs.ErrNotExist)
	}
	text := item.String()
	if encoded, isBinary := strings.CutPrefix(text, binaryMark); isBinary {
		return base64.StdEncoding.DecodeString(encoded)
	}
	return []byte(text), nil
}

func (b browser) Create(name string, text []byte) error {
	if b.Has(name) {
		return fs.ErrExist
	}
	return b.Write(name, text)
}

func (b browser) Write(name string, text []byte) error {
	item := string(text)
	if !utf8.Valid(text) || strings.HasPrefix(item, binaryMark) {
		item = binaryMark + base64.StdEncoding.EncodeToString(text)
	}
	_, err := call("setItem", b.prefix+name, item)
	return err
}

func (b browser) Rename(from, to string) error {
	text, err := b.Read(from)
	if err == nil {
		err = b.Write(to, text)
	}
	if err != nil {
		return err
	}
	return b.Remove(from)
}

func (b browser) Remove(name string) error {
	_, err := call("removeItem", b.prefix+name)
	return err
}

// Lock does nothing: localStorage has no lock, and a save reads and writes it within one turn of the page.
func (browser) Lock(string) (unlock func(), err error) { return func() {}, nil }

func (b browser) Locate(name string) string { return fmt.Sprintf(b.where, name) }

func (b browser) names() (names []string, err error) {
	for i := 0; ; i++ {
		key, err := call("key", i)
		if err != nil || key.IsNull() {
			return names, err
		}
		if name, found := strings.CutPrefix(key.String(), b.prefix); found {
			names = append(names, name)
		}
	}
}

// call calls a method of localStorage, and turns an exception into an error.
func call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errors.New("the browser's storage is blocked; allow this site to store data")
			if exception, ok := thrown.(js.Error); ok && exception.Get("name").String() == "QuotaExceededError" {
				err = errors.New("the browser's storage is full; remove something under Your levels")
			}
		}
	}()
	// Even looking the store up can throw, and only a call's exception can be caught.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}
