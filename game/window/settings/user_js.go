package settings

import "tiptoe/game/internal/webstore"

// UserStorage returns the page's localStorage.
func UserStorage() Storage { return localStorage{} }

// LevelsFolder returns where the user's own levels are kept, or "" in a browser.
func LevelsFolder() string { return "" }

type localStorage struct{}

func (localStorage) Locate(name string) string { return webstore.Locate(name) }

func (localStorage) Read(name string) ([]byte, error) { return webstore.Read(name) }

func (localStorage) Write(name string, data []byte) error { return webstore.Write(name, data) }

func (localStorage) Has(name string) bool {
	_, err := webstore.Read(name)
	return err == nil
}

func (localStorage) Rename(from, to string) error {
	data, err := webstore.Read(from)
	if err == nil {
		err = webstore.Write(to, data)
	}
	if err != nil {
		return err
	}
	return webstore.Remove(from)
}

// Lock does nothing: localStorage has no lock, and a save reads and writes it within one turn of the page.
func (localStorage) Lock() (unlock func(), err error) { return func() {}, nil }
