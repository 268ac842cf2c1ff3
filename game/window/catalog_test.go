package window

import (
	"os"
	"testing"
	"testing/fstest"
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
		if from, err := droppedLevel(dropped); from.name != want || (err != nil) != (want == "") {
			t.Errorf("got %q and %v, want %q", from.name, err, want)
		}
	}
}

func TestADroppedLevelLoadsWithoutAPathOnDisk(t *testing.T) {
	from, _ := droppedLevel(filesNamed("yard.txt"))
	match, err := Options{Guards: -1}.load(from)
	if err != nil || match.timeline.Match().Status().LootTotal != 1 {
		t.Fatalf("got %+v and %v", match, err)
	}
}

func TestTheUsersLevelsArePagedAfterTheBuiltInOnes(t *testing.T) {
	folder := t.TempDir()
	files := filesNamed("1.txt", "2.txt", "3.txt", "4.txt", "5.txt", "6.txt", "7.txt", "8.txt", "9 é.YAML", ".hidden.txt", "lazy.tree.yaml", "art/x.txt")
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	own, err := ownLevels(folder)
	if err != nil || len(own) != 9 {
		t.Fatalf("listed %v and %v", own, err)
	}
	pages := levelPages(builtInLevels(), own, folder)
	if last := pages[len(pages)-1].entries; pages[0].entries[0] != builtInLevels()[0] || len(last) != 1 || last[0].title != "9 é" {
		t.Errorf("the pages are %v", pages)
	}
}
