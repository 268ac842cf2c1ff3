// Package filehost lets the tree editor work on any game that loads its trees with [ai.Systems.LoadTree].
package filehost

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/safefile"
	"tiptoe/game/overlay/treeview"
)

// draftEnding follows a file's name in that of the copy which holds its unsaved edits.
const draftEnding = ".unsaved"

// Host is a [treeview.Host]. Edits go to the file that an agent's tree was loaded from. Until they are
// saved they are kept beside it, as NAME.unsaved. In a browser Save is a download, and leaving without it asks first.
type Host struct {
	systems *ai.Systems
	folder  string
	overlay Overlay

	files      map[string]*file
	undo, redo []treefile.Loaded
	// failure is why the last draft could not be written.
	failure error
}

// file is one that has been edited.
type file struct {
	latest treefile.Loaded
	saved  []byte
	// draft is the path of its draft while there is one.
	draft string
}

func (f *file) text() []byte  { return f.latest.File().Text }
func (f *file) unsaved() bool { return !bytes.Equal(f.text(), f.saved) }

// Overlay is what a host needs of the game's overlay.
type Overlay interface {
	WhatIf(change func() error) error
	Name(thing fact.ID) string
}

// New returns a host whose files lie in a folder, under the names that they were loaded by.
func New(systems *ai.Systems, folder string, overlay Overlay) *Host {
	return &Host{systems: systems, folder: folder, overlay: overlay, files: map[string]*file{}}
}

// Systems implements [treeview.Host].
func (h *Host) Systems() *ai.Systems { return h.systems }

// Name implements [treeview.Host].
func (h *Host) Name(thing fact.ID) string { return h.overlay.Name(thing) }

// Loaded implements [treeview.Host].
func (h *Host) Loaded(agent fact.ID) (treefile.Loaded, bool) { return h.systems.LoadedOf(agent) }

// Warnings implements [treeview.Host].
func (h *Host) Warnings() []treefile.Warning { return treefile.Warnings(h.systems.AllLoaded()...) }

// OwnFile implements [treeview.Host].
func (h *Host) OwnFile(agent fact.ID) treefile.File {
	loaded, _ := h.Loaded(agent)
	return loaded.File()
}

// Apply implements [treeview.Host].
func (h *Host) Apply(agent fact.ID, own treefile.File, text []byte) error {
	f := h.files[own.Name]
	if f == nil {
		f = &file{saved: own.Text}
		f.latest, _ = h.Loaded(agent)
	}
	if !bytes.Equal(f.text(), own.Text) {
		return treeview.ErrOutdated
	}
	next, err := h.systems.LoadTree(own.Name, text, f.latest.Opener())
	if err != nil {
		return err
	}
	h.files[own.Name], h.redo = f, nil
	return h.swap(next, &h.undo)
}

// swap puts a version of a file in force, and the one before on a stack.
func (h *Host) swap(next treefile.Loaded, stack *[]treefile.Loaded) error {
	f := h.files[next.File().Name]
	return h.overlay.WhatIf(func() error {
		h.systems.ReplaceTree(f.latest.Tree, next.Tree)
		*stack, f.latest = append(*stack, f.latest), next
		h.keepDrafts()
		return nil
	})
}

func (h *Host) shift(verb string, from, to *[]treefile.Loaded) error {
	if len(*from) == 0 {
		return errors.New("there is nothing to " + verb)
	}
	next := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	return h.swap(next, to)
}

// Undo implements [treeview.Host].
func (h *Host) Undo() error { return h.shift("undo", &h.undo, &h.redo) }

// Redo implements [treeview.Host].
func (h *Host) Redo() error { return h.shift("redo", &h.redo, &h.undo) }

// CanUndo implements [treeview.Host].
func (h *Host) CanUndo() bool { return len(h.undo) > 0 }

// CanRedo implements [treeview.Host].
func (h *Host) CanRedo() bool { return len(h.redo) > 0 }

func (h *Host) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(h.folder, filepath.FromSlash(name))
}

func (h *Host) unsavedNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(h.files)), func(name string) bool { return !h.files[name].unsaved() })
}

func (h *Host) keepDrafts() {
	browser.WarnOnLeaving(len(h.unsavedNames()) > 0)
	h.failure = nil
	for name, f := range h.files {
		switch {
		case browser.Present:
		case f.unsaved():
			h.failure = errors.Join(h.failure, f.writeDraft(h.path(name)))
		case f.draft != "":
			_ = os.Remove(f.draft) // A draft that stays does no harm.
			f.draft = ""
		}
	}
}

// writeDraft leaves the drafts of earlier runs alone, and takes the first free name.
func (f *file) writeDraft(path string) error {
	if f.draft != "" {
		return safefile.Write(f.draft, f.text())
	}
	for n, draft := 2, path+draftEnding; ; n, draft = n+1, fmt.Sprint(path, draftEnding, "-", n) {
		if err := safefile.Create(draft, f.text()); err == nil {
			f.draft = draft
			return nil
		} else if !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

// Unsaved implements [treeview.Host].
func (h *Host) Unsaved() (where string, unsaved bool) {
	switch names := h.unsavedNames(); {
	case len(names) == 0:
		return "", false
	case browser.Present:
		return "last only as long as this page.", true
	case h.failure != nil:
		return "could not be kept: " + h.failure.Error(), true
	default:
		return "are kept as " + h.files[names[0]].draft, true
	}
}

// Save implements [treeview.Host].
func (h *Host) Save(mayReplace []string) (where string, err error) {
	defer h.keepDrafts()
	names := h.unsavedNames()
	changed := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		onDisk, err := os.ReadFile(h.path(name))
		return err != nil || bytes.Equal(onDisk, h.files[name].saved)
	})
	if err := treeview.Conflict(changed, mayReplace); err != nil {
		return "", err
	}
	for i, name := range names {
		f := h.files[name]
		if browser.Download(filepath.Base(name), f.text()) {
			names[i] += " in your downloads"
		} else if names[i], err = h.path(name), safefile.Write(h.path(name), f.text()); err != nil {
			return "", err
		}
		f.saved = f.text()
	}
	return strings.Join(names, " and "), nil
}
