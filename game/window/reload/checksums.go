package reload

import (
	"hash/crc64"
	"maps"
	"path/filepath"
	"slices"

	"tiptoe/levels"
)

// checksums maps each file's absolute path to a checksum, which is zero if it cannot be read.
type checksums map[string]uint64

func checksumsOf(files []string) checksums { return checksums{}.only(files) }

// only returns the checksums of exactly these files, reading those that c lacks.
func (c checksums) only(files []string) checksums {
	sums := checksums{}
	for _, file := range files {
		file = Absolute(file)
		sum, known := c[file]
		if !known {
			sum = checksum(file)
		}
		sums[file] = sum
	}
	return sums
}

func (c checksums) files() []string { return slices.Sorted(maps.Keys(c)) }

func (c checksums) changedSince(old checksums) []string {
	return slices.DeleteFunc(c.files(), func(file string) bool {
		sum, known := old[file]
		return known && sum == c[file]
	})
}

func checksum(path string) uint64 {
	data, err := levels.ReadFile(nil, path)
	if err != nil {
		return 0
	}
	return crc64.Checksum(data, crc64.MakeTable(crc64.ECMA))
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
