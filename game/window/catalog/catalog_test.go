package catalog

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

func filesNamed(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("#####\n#P$E#\n#####\n")}
	}
	return files
}

func TestTheLevelIsPickedFromAmongDroppedFiles(t *testing.T) {
	for want, dropped := range map[string]fstest.MapFS{
		"yard.txt":      filesNamed("yard.txt"),
		"yard.yaml":     filesNamed("a.tree.yaml", "notes.txt", "tiles.png", "yard.yaml", "z.txt"),
		"job/yard.yaml": filesNamed("job/old/first.yaml", "job/yard.yaml"),
		"":              filesNamed("photo.png"),
	} {
		if from, err := Dropped(dropped); from.Name != want || (err != nil) != (want == "") {
			t.Errorf("got %q and %v, want %q", from.Name, err, want)
		}
	}
}

func TestADroppedLevelLoadsWithoutAPathOnDisk(t *testing.T) {
	from, _ := Dropped(filesNamed("yard.txt"))
	level, err := from.Read(levels.Options{})
	if err != nil || len(level.Things) != 2 {
		t.Fatalf("got %+v and %v", level, err)
	}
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
