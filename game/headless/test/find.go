package test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// suffix ends the name of a test that is found in a folder.
const suffix = ".test.yaml"

// find lists the tests in the order given, each once. A path that is no folder is taken for a test.
func find(paths []string) (found []string, err error) {
	for _, root := range paths {
		before := len(found)
		if info, statErr := os.Stat(root); statErr != nil || !info.IsDir() {
			found = append(found, filepath.Clean(root))
			continue
		}
		// The separator makes the walk follow a root that is a link.
		err = filepath.WalkDir(root+string(filepath.Separator), func(path string, d fs.DirEntry, err error) error {
			if err == nil && !d.IsDir() && IsTestFile(path) {
				found = append(found, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(found) == before {
			return nil, fmt.Errorf("%s holds no tests; the name of one ends in %s", root, suffix)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(path string) (repeated bool) {
		whole, _ := filepath.Abs(path) // It fails only without a working folder, and then so does the test.
		repeated, seen[whole] = seen[whole], true
		return repeated
	}), nil
}
