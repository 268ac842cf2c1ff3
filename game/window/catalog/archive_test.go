package catalog

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/game/window/editor"
	"tiptoe/levels"
)

func TestADownloadedArchiveOpensFromDiskAndFromADrop(t *testing.T) {
	const tree = "version: 1\ninclude: guard.tree.yaml\nsubtrees:\n  duty: rest\n"
	bundle, err := editor.Bundle([]editor.File{
		{Name: "a-tree.yaml", Text: []byte("version: 1\ninclude: minds/lazy.tree.yaml\n")},
		{Name: "minds/lazy.tree.yaml", Text: []byte(tree)},
		{Name: "mine.yaml", Text: []byte("map: |\n  P....\nguards:\n  - {at: [4, 0], tree: a-tree.yaml}\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	onDisk := filepath.Join(t.TempDir(), bundle.Name)
	if err := os.WriteFile(onDisk, bundle.Text, 0o600); err != nil {
		t.Fatal(err)
	}
	dropped := dropOne(t, new(Drops), fstest.MapFS{"mine (1).zip": {Data: bundle.Text}})
	for _, from := range []Source{dropped, {Name: onDisk}} {
		level, err := from.Read(levels.Options{Guards: -1})
		if err != nil {
			t.Fatal(err)
		}
		if len(level.Trees) != 2 || level.Trees[1].Text != tree || level.Files[0] != from.Name {
			t.Errorf("%s has the trees %v and the files %v", from.Name, level.Trees, level.Files)
		}
	}
}

func TestABadArchiveIsRefusedWithTheReason(t *testing.T) {
	claiming := func(files int, name string, size uint64) []byte {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for range files {
			if _, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size}); err != nil {
				t.Fatal(err)
			}
		}
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		return packed.Bytes()
	}
	for reason, data := range map[string][]byte{
		"not a zip archive":      []byte("PK and no more"),
		"no level in it":         claiming(1, "photo.png", 0),
		`"a.txt" is over the`:    claiming(1, "a.txt", 1<<63),
		"path of 1,024 bytes":    claiming(1, strings.Repeat("a/", 600)+"a.txt", 0),
		"limit of 4,096 files":   claiming(5000, "a.txt", 0),
		"file is over the limit": make([]byte, 64<<20+1),
	} {
		_, err := Source{Name: "bad.zip", Files: fstest.MapFS{"bad.zip": {Data: data}}}.Read(levels.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), "bad.zip: ") || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}
