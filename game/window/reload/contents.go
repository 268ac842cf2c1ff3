package reload

import (
	"hash/crc64"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// contents maps each file's absolute path to a checksum, which is zero if it cannot be read.
type contents map[string]uint64

func fingerprint(files []string) contents { return contents{}.narrowedTo(files) }

// narrowedTo returns the checksums of exactly these files, reading those that c lacks.
func (c contents) narrowedTo(files []string) contents {
	narrowed := contents{}
	for _, file := range files {
		file = Absolute(file)
		sum, known := c[file]
		if !known {
			sum = checksum(file)
		}
		narrowed[file] = sum
	}
	return narrowed
}

func (c contents) files() []string { return slices.Sorted(maps.Keys(c)) }

func (c contents) changedSince(old contents) []string {
	return slices.DeleteFunc(c.files(), func(file string) bool {
		sum, known := old[file]
		return known && sum == c[file]
	})
}

func checksum(path string) uint64 {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	const largest = 128 << 20 // Well past any file that loads.
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	if _, err := io.Copy(sum, io.LimitReader(file, largest)); err != nil {
		return 0
	}
	return sum.Sum64()
}

// aliases returns the paths under which a save of file may be reported: its own and, for a link, its target's.
func aliases(file string) []string {
	path := Absolute(file)
	if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
		return []string{path, target}
	}
	return []string{path}
}

// Absolute returns the name under which a [Result] lists a file.
func Absolute(file string) string {
	if path, err := filepath.Abs(file); err == nil {
		return path
	}
	return file
}
