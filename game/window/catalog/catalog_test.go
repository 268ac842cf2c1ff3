package catalog

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"tiptoe/game/window/settings"
)

func filesNamed(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("#####\n#P$E#\n#####\n")}
	}
	return files
}

func TestTheUsersLevelsAreListedWithoutOtherFiles(t *testing.T) {
	folder := t.TempDir()
	files := filesNamed("1.txt", "2.txt", "3.txt", "4.txt", "5.txt", "6.txt", "7.txt", "8.txt", "9 é.YAML", ".hidden.txt", "lazy.tree.yaml", "art/x.txt")
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	own, err := Own(folder)
	if err != nil || len(own) != 9 {
		t.Fatalf("listed %v and %v", own, err)
	}
	if last := own[8]; last.Title != "9 é" || last.Name != filepath.Join(folder, "9 é.YAML") {
		t.Errorf("the last is %+v", last)
	}
}

func TestLevelsDroppedUnderOneNameHaveResultKeysOfTheirOwn(t *testing.T) {
	for _, name := range []string{"level.txt", "level.zip"} {
		key := func(content string) settings.Level {
			return Source{Name: name, Files: fstest.MapFS{name: {Data: []byte(content)}}}.ResultKey()
		}
		if first, again := key("one"), key("one"); first != again || first == key("other") {
			t.Errorf("%s has the keys %v, %v and %v", name, first, again, key("other"))
		}
	}
}
