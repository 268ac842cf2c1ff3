// Package userfiles keeps the user's settings and levels: in their config folder or in a browser's localStorage.
package userfiles

import "io/fs"

// Store holds files. Names are relative, with forward slashes.
type Store interface {
	// Files returns all of it, to list and to load from.
	Files() (fs.FS, error)
	// Has reports whether a file or a folder has the name.
	Has(name string) bool
	// Read fails with [fs.ErrNotExist] if there is no such file.
	Read(name string) ([]byte, error)
	// Create fails with [fs.ErrExist] if the name is taken.
	Create(name string, text []byte) error
	// Write replaces a file, or fails and leaves it whole.
	Write(name string, text []byte) error
	Rename(from, to string) error
	Remove(name string) error
	// Lock keeps other windows from taking the lock of that name until unlock is called.
	Lock(name string) (unlock func(), err error)
	// Locate says where a file is, for a message.
	Locate(name string) string
}
