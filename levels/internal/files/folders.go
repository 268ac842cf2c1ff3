package files

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Above lists the files with an extension in the folder of the file called
// from and in the folders above it, nearest first.
func (r *Reader) Above(from, extension string) (names []string) {
	list, dir, join := os.ReadDir, filepath.Dir, filepath.Join
	if r.FS != nil {
		list, dir, join = func(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.FS, name) }, path.Dir, path.Join
	}
	for folder := dir(from); ; folder = dir(r.whole(folder)) {
		entries, _ := list(folder) // A folder that cannot be listed has none to offer.
		for _, entry := range entries {
			if !entry.IsDir() && strings.EqualFold(path.Ext(entry.Name()), extension) {
				names = append(names, join(folder, entry.Name()))
			}
		}
		if whole := r.whole(folder); dir(whole) == whole {
			return names
		}
	}
}

// Rebase returns what a file in a folder refers to, as seen from where the folder's own path starts. It has forward slashes.
func Rebase(folder, ref string) string {
	if ref = strings.ReplaceAll(ref, `\`, "/"); path.IsAbs(ref) || strings.Contains(ref, ":/") {
		return ref
	}
	return path.Join(folder, ref)
}

// Relative returns the way from a folder to a file or another folder, with forward slashes.
func (r *Reader) Relative(folder, name string) string {
	if way, err := filepath.Rel(r.whole(folder), r.whole(name)); err == nil {
		name = way
	}
	return filepath.ToSlash(name)
}

// whole returns a name as it reads from the root of its file system.
func (r *Reader) whole(name string) string {
	if absolute, err := filepath.Abs(name); err == nil && r.FS == nil {
		return absolute
	}
	return name
}
