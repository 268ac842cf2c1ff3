// Package files reads the files that make up a level, within the limits that
// keep a bad one from hanging the game or filling the memory.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"tiptoe/ai/yamldoc"
)

const (
	// MaxBytes is the most that a file may hold, also once it is unpacked.
	MaxBytes = yamldoc.MaxBytes
	// MaxSide is the most tiles that a map may have across or down.
	MaxSide = 2048
	// MaxDepth is how deeply a file may nest.
	MaxDepth = yamldoc.MaxDepth
)

// Reader reads regular files and remembers which were asked for. The zero
// value reads from the disk.
type Reader struct {
	// FS replaces the disk when it is set.
	FS fs.FS
	// Asked lists every name asked for, found or not, once each.
	Asked []string
	seen  map[string]bool
	total int64
}

// Read returns a file's bytes. An error starts with the file's name.
func (r *Reader) Read(name string) ([]byte, error) {
	if !r.seen[name] {
		if r.seen == nil {
			r.seen = map[string]bool{}
		}
		r.seen[name] = true
		r.Asked = append(r.Asked, name)
	}
	data, err := r.read(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w; check the name and its folder", name, fs.ErrNotExist)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

// ReadText is Read followed by [Text].
func (r *Reader) ReadText(name string) ([]byte, error) {
	data, err := r.Read(name)
	return Text(data), err
}

func (r *Reader) read(name string) ([]byte, error) {
	stat, open := os.Stat, func(name string) (fs.File, error) { return os.Open(name) }
	if r.FS != nil {
		stat, open = func(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }, r.FS.Open
	}
	// Opening a named pipe would wait for ever, so look first.
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is a folder, a device or a pipe; name a regular file")
	case info.Size() > MaxBytes:
		return nil, errors.New("the file is over the limit of 64 MiB; make it smaller")
	case r.total+info.Size() > 4*MaxBytes:
		return nil, errors.New("with it the level's files are over the limit of 256 MiB in all; use fewer")
	}
	r.total += info.Size()
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil // An editor is rewriting it, and the parser will say what is missing.
	}
	return data[:n], errors.Join(err, file.Close())
}

// Beside returns the name of the file that the file called from refers to as
// ref. Either kind of slash separates folders in ref.
func (r *Reader) Beside(from, ref string) (string, error) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	if strings.Contains(ref, "://") || strings.HasPrefix(ref, "//") {
		return "", fmt.Errorf("%q is not a local file, and nothing is fetched; copy it beside the level", ref)
	}
	if r.FS != nil {
		return path.Join(path.Dir(from), ref), nil
	}
	if filepath.IsAbs(ref) {
		return filepath.Clean(ref), nil
	}
	return filepath.Join(filepath.Dir(from), ref), nil
}

// CheckSize refuses a map that is too large.
func CheckSize(width, height int) error {
	if width > MaxSide || height > MaxSide {
		return fmt.Errorf("the map is %d x %d tiles, over the limit of %d x %d; make it smaller",
			width, height, MaxSide, MaxSide)
	}
	return nil
}

// Stem returns a file's name without its folder and extension.
func Stem(name string) string {
	return strings.TrimSuffix(path.Base(filepath.ToSlash(name)), filepath.Ext(name))
}
