// Package safefile writes files so that a crash, a full disk or a read-only
// folder never leaves half of one.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Write replaces the file at path, or the one that it links to, with data. It
// makes the folder if need be. On an error the old file is left whole.
func Write(path string, data []byte) error {
	if old, err := os.Stat(path); err == nil && IsStandardStream(old) {
		_, err = standardStream(old).Write(data)
		return Explain(path, err)
	}
	return Explain(path, publish(resolve(path), data, os.Rename))
}

// resolve returns the file that path links to, or path itself if there is no such file.
func resolve(path string) string {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		return linked
	}
	return path
}

// Create writes a new file. If the path is taken, the error is [fs.ErrExist].
func Create(path string, data []byte) error {
	return Explain(path, publish(path, data, func(draft, path string) error {
		// Claiming the name first works on file systems that have no hard links.
		claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return err
		}
		if err = errors.Join(claim.Close(), os.Rename(draft, path)); err != nil {
			_ = os.Remove(path)
		}
		return err
	}))
}

// publish writes a draft beside path, and has move put it in place.
func publish(path string, data []byte, move func(draft, path string) error) error {
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return errors.New("it is not a regular file; choose another name")
		}
		mode = old.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err != nil {
		return err
	}
	_ = draft.Chmod(mode) // Some file systems have no modes.
	if _, err = draft.Write(data); err == nil {
		err = draft.Sync()
	}
	if closing := draft.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = move(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// Explain words a failure to save path, with a remedy. It returns nil for nil.
func Explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		err = cause
	}
	remedy := ""
	switch {
	case errors.Is(err, fs.ErrExist):
		remedy = "; choose another name"
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		remedy = "; free some space and try again"
	case errors.Is(err, fs.ErrNotExist):
		remedy = "; make its folder first"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), errors.Is(err, syscall.ENOTDIR):
		remedy = "; check that its folder can be written to"
	}
	return fmt.Errorf("cannot save %s: %w%s", path, err, remedy)
}
