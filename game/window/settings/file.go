package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/sim/view"
)

const fileName = "settings.json"

// File is settings and the place where they are kept.
type File struct {
	Settings
	// base is the settings as this window last opened or saved them, which tells its own changes from others'.
	base Settings
	// storedSkill is the skill that the file last had, which an assumed one does not replace.
	storedSkill view.Skill
	storage     userfiles.Store
	warn        func(message string)
}

// Open reads the settings, or falls back on the defaults. Now and later, warn
// is told in a sentence of a file that could not be read or was set aside.
func Open(storage userfiles.Store, warn func(message string)) *File {
	f := &File{storage: storage, warn: warn}
	var err error
	if f.Settings, err = f.read(Defaults()); err != nil {
		warn("Starting with the default settings: " + err.Error())
	}
	f.storedSkill = f.Skill
	f.rebase()
	return f
}

// Assume sets the skill for as long as this window is open, or until it is changed. It is not saved.
func (f *File) Assume(skill view.Skill) { f.Skill, f.base.Skill = skill, skill }

func (f *File) rebase() {
	f.base = f.Settings
	f.base.Keys, f.base.Buttons = maps.Clone(f.Keys), maps.Clone(f.Buttons)
}

// Save stores what has changed since the last save, and keeps whatever other
// windows have stored meanwhile. Their best results are taken over at once, and
// their other changes at the next [Open]. On an error the stored file is as it was.
func (f *File) Save() error {
	unlock, err := f.storage.Lock("settings.lock")
	if err != nil {
		return fmt.Errorf("cannot save the settings: %w", err)
	}
	defer unlock()
	fallback := f.Settings
	fallback.Skill = f.storedSkill
	stored, err := f.read(fallback)
	if err != nil {
		return err
	}
	for key, result := range stored.Best {
		f.keepBetter(key, result)
	}
	for key, progress := range stored.Progress {
		f.addProgress(key, progress)
	}
	merged := merge(f.base, f.Settings, stored)
	text, err := encode(merged)
	if err == nil {
		err = f.storage.Write(fileName, text)
	}
	if err == nil {
		f.storedSkill = merged.Skill
		f.rebase()
	}
	return err
}

// read returns the stored settings, or fallback if there are none that it can
// use. It returns no error only when it is safe to write over the stored file.
func (f *File) read(fallback Settings) (Settings, error) {
	text, err := f.storage.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return fallback, nil
	}
	if err != nil {
		return fallback, fmt.Errorf("cannot read the settings: %w", err)
	}
	stored, fault := decode(text)
	if fault == nil {
		return stored, nil
	}
	aside := f.freeName()
	if err := f.storage.Rename(fileName, aside); err != nil {
		return fallback, fmt.Errorf("%s %w and cannot be set aside (%w); move it yourself", f.storage.Locate(fileName), fault, err)
	}
	f.warn(fmt.Sprintf("The settings file %v. It was set aside as %s.", fault, f.storage.Locate(aside)))
	return fallback, nil
}

func (f *File) freeName() string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("settings.aside-%d.json", n)
		if !f.storage.Has(name) {
			return name
		}
	}
}
