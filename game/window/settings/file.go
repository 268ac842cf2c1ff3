package settings

import (
	"errors"
	"fmt"
	"io/fs"
)

const fileName = "settings.json"

// Storage holds named files.
type Storage interface {
	// Read fails with [fs.ErrNotExist] if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file, or fails and leaves it whole.
	Write(name string, data []byte) error
	Has(name string) bool
	Rename(from, to string) error
	// Locate says where a file is, for a message.
	Locate(name string) string
}

// File is settings and the place where they are kept.
type File struct {
	Settings
	storage Storage
	warn    func(message string)
}

// Open reads the settings, or falls back on the defaults. Now and later, warn
// is told in a sentence of a file that could not be read or was set aside.
func Open(storage Storage, warn func(message string)) *File {
	f := &File{storage: storage, warn: warn}
	var err error
	if f.Settings, err = f.read(); err != nil {
		warn("Starting with the default settings: " + err.Error())
	}
	return f
}

// Save writes the settings. Best results that another window has saved in the
// meantime are kept. On an error the stored file is as it was.
func (f *File) Save() error {
	stored, err := f.read()
	if err != nil {
		return err
	}
	for level, result := range stored.Best {
		f.Offer(level, result)
	}
	text, err := encode(f.Settings)
	if err != nil {
		return err
	}
	return f.storage.Write(fileName, text)
}

// read returns no error only when it is safe to write over the stored file.
func (f *File) read() (Settings, error) {
	text, err := f.storage.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	}
	if err != nil {
		return Defaults(), fmt.Errorf("cannot read the settings: %w", err)
	}
	stored, fault := decode(text)
	if fault == nil {
		return stored, nil
	}
	aside := f.freeName()
	if err := f.storage.Rename(fileName, aside); err != nil {
		return stored, fmt.Errorf("%s %w and cannot be set aside (%w); move it yourself", f.storage.Locate(fileName), fault, err)
	}
	f.warn(fmt.Sprintf("The settings file %v. It was set aside as %s.", fault, f.storage.Locate(aside)))
	return stored, nil
}

func (f *File) freeName() string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("settings.aside-%d.json", n)
		if !f.storage.Has(name) {
			return name
		}
	}
}
