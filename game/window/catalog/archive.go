package catalog

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"tiptoe/levels"
)

// The limits of an archive. Loading applies the usual ones to the files in it.
const maxArchiveBytes, maxArchiveFiles, maxArchivePath = 64 << 20, 4096, 1024

func isArchive(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// openArchive loads the level in a zip archive, which also holds the files that the level refers to.
func openArchive(from Source, options levels.Options) (*levels.Level, error) {
	data, err := levels.ReadFile(from.Files, from.Name)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: it is damaged or not a zip archive (%w); save or download it again", from.Name, err)
	}
	if len(archive.File) > maxArchiveFiles {
		return nil, fmt.Errorf("%s: it is over the limit of 4,096 files; pack only the level and what it refers to", from.Name)
	}
	for _, file := range archive.File {
		if len(file.Name) > maxArchivePath || file.UncompressedSize64 > maxArchiveBytes {
			return nil, fmt.Errorf("%s: %.80q is over the limit of 64 MiB, or its path of 1,024 bytes; leave it out", from.Name, file.Name)
		}
	}
	found := likeliestLevels(archive, slices.DeleteFunc(listFiles(archive), func(file listed) bool { return isArchive(file.name) }))
	if len(found) == 0 {
		return nil, fmt.Errorf("%s: there is no level in it; add a .yaml, .txt, .tmx, .tmj, .json or .map file", from.Name)
	}
	name := found[0].name
	level, err := levels.OpenFS(archive, name, options)
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", from.Name, err)
	}
	level.Files = []string{from.Name}
	return level, nil
}

// pack returns a zip archive of files, by their names. The same files give the same bytes.
func pack(files map[string][]byte) ([]byte, error) {
	var packed bytes.Buffer
	archive, tree := zip.NewWriter(&packed), fstest.MapFS{}
	for name, data := range files {
		tree[name] = &fstest.MapFile{Data: data}
	}
	err := errors.Join(archive.AddFS(tree), archive.Close())
	return packed.Bytes(), err
}
