package check

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/game/headless/test"
	"tiptoe/levels"
)

// IsTreeFile reports whether a file's name is that of a tree file.
func IsTreeFile(path string) bool {
	path = strings.ToLower(path)
	return strings.HasSuffix(path, ".tree.yaml") || strings.HasSuffix(path, ".tree.yml")
}

// IsFolder reports whether a path names a folder. A built-in level's name comes first.
func IsFolder(path string) bool {
	for _, level := range levels.BuiltIn() {
		if strings.EqualFold(level.ID, path) {
			return false
		}
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

type foundFile struct {
	path string
	// maybe is set for a .txt or .json file in a folder, which is often no level at all.
	maybe bool
	// err says why a folder gave no files.
	err error
}

// findFiles replaces folders with the files in and below them, and lists each file once.
func findFiles(paths []string) (levelFiles, treeFiles []foundFile) {
	seen := map[string]bool{}
	for _, path := range paths {
		files := []foundFile{{path: path}}
		if IsFolder(path) {
			files = filesIn(path)
		}
		for _, file := range files {
			key := absolute(file.path)
			switch {
			case seen[key]:
			case file.err == nil && IsTreeFile(file.path):
				treeFiles = append(treeFiles, file)
			default:
				levelFiles = append(levelFiles, file)
			}
			seen[key] = true
		}
	}
	return levelFiles, treeFiles
}

func filesIn(folder string) (files []foundFile) {
	// The walk is given no error to stop at: each becomes an entry.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
			files = append(files, foundFile{path: path, err: err})
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && (IsTreeFile(name) || levels.IsLevelFile(name)):
			extension := strings.ToLower(filepath.Ext(name))
			files = append(files, foundFile{path: path, maybe: extension == ".txt" || extension == ".json"})
		}
		return nil
	})
	if len(files) == 0 {
		return []foundFile{{path: folder, err: fmt.Errorf("%s holds no level and no tree file; name another folder", folder)}}
	}
	// With nothing else in the folder, they are what was meant.
	if !slices.ContainsFunc(files, func(file foundFile) bool { return !file.maybe }) {
		for i := range files {
			files[i].maybe = false
		}
	}
	return files
}

// levelsBeside lists the levels and tests in a file's folder.
func levelsBeside(path string) (found []string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // Reading the file itself reports a missing folder.
	for _, entry := range entries {
		if levels.IsLevelFile(entry.Name()) || test.IsTestFile(entry.Name()) {
			found = append(found, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return found
}

// withoutIncluded leaves out the tree files that another includes, since they may be only a part of a tree.
func withoutIncluded(files []foundFile) []foundFile {
	included := map[string]bool{}
	for _, file := range files {
		// A file that is included covers no other, so that of files that include each other one is left.
		if included[absolute(file.path)] {
			continue
		}
		for _, part := range partsOf(absolute(file.path)) {
			included[part] = true
		}
	}
	return slices.DeleteFunc(files, func(file foundFile) bool { return included[absolute(file.path)] })
}

// partsOf lists the other files that a tree file includes, however indirectly.
func partsOf(path string) []string {
	parts := []string{path}
	for i := 0; i < len(parts); i++ {
		text, _ := levels.ReadText(parts[i]) // Its check reports a file that cannot be read or parsed.
		names, _ := treefile.Includes(parts[i], text)
		for _, name := range names {
			if part := filepath.Join(filepath.Dir(parts[i]), name); !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
	}
	return parts[1:]
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
