package editor

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tiptoe/levels"
)

// File is a file of a saved level.
type File struct {
	// Name is relative to the level's folder, with forward slashes.
	Name string
	Text []byte
}

// Files returns a level's tree files and, last, the level itself under a name that the user gave.
func Files(level *levels.Level, name string) ([]File, error) {
	name = strings.TrimSuffix(strings.TrimSpace(name), ".yaml") + ".yaml"
	if name[0] == '.' || strings.ContainsAny(name, `/\:*?"<>|`) || !filepath.IsLocal(name) || !levels.IsLevelFile(name) {
		return nil, errors.New("give the level a plain name, such as my-level")
	}
	if err := levels.CheckSavable(level); err != nil {
		return nil, err
	}
	files, absolute := filesUnder("", level, name)
	if len(absolute) > 0 {
		return nil, fmt.Errorf("%s cannot be saved beside the level; name it by a relative path", absolute[0])
	}
	return files, nil
}

// filesUnder is [Files] for a checked name, with the tree files in a subfolder.
// Trees that are named by an absolute path stay where they are, and are listed.
func filesUnder(treeFolder string, level *levels.Level, name string) (files []File, absolute []string) {
	// Tree files from above the level's own folder move down together, so that their includes still hold.
	var folder string
	for _, tree := range level.Trees {
		for strings.HasPrefix(path.Join(folder, tree.Name), "../") {
			folder = path.Join(folder, "trees")
		}
	}
	draftFolder, renamed := draftFolderOf(level.Trees), map[string]string{}
	for _, tree := range level.Trees {
		to := path.Join(treeFolder, folder, strings.TrimPrefix(tree.Name, draftFolder))
		if path.IsAbs(tree.Name) || !filepath.IsLocal(to) {
			absolute = append(absolute, tree.Name)
			continue
		}
		renamed[tree.Name] = to
		files = append(files, File{to, []byte(tree.Text)})
	}
	moved := *level
	moved.Guards = slices.Clone(level.Guards)
	for i, guard := range moved.Guards {
		if to, found := renamed[guard.Tree]; found {
			moved.Guards[i].Tree = to
		}
	}
	moved.Kinds.Guards = slices.Clone(level.Kinds.Guards)
	for i, kind := range moved.Kinds.Guards {
		if to, found := renamed[kind.Tree]; found && kind.OwnTree {
			moved.Kinds.Guards[i].Tree = to
		}
	}
	return append(files, File{name, levels.Marshal(&moved)}), absolute
}

// Bundle returns the [Files] of a level as one: the level itself if it has no
// tree files, or else a zip archive whose first entry is the level.
func Bundle(files []File) (File, error) {
	level, trees := files[len(files)-1], files[:len(files)-1]
	if len(trees) == 0 {
		return level, nil
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range append([]File{level}, trees...) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(file.Text)
		}
		if err != nil {
			return File{}, err
		}
	}
	err := archive.Close()
	return File{strings.TrimSuffix(level.Name, ".yaml") + ".zip", packed.Bytes()}, err
}
