//go:build unix

package webtest_test

import (
	"archive/zip"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/levels"
)

const lazyTree = "version: 1\ninclude: guard.tree.yaml\nsubtrees:\n  duty: rest\n"

// Pixels of the Edit tab, and of the middle tile of the level that paintWall edits.
var wallButton, saveButton, middleTile = image.Pt(40, 164), image.Pt(234, 456), image.Pt(610, 255)

// paintedRow is the middle row of that level afterwards.
const paintedRow = "#P..#.#.#"

// openYard opens the Edit tab on a level that has its tree in a subfolder.
func (b *browser) openYard(address string) {
	b.visit(address + "?debug&mute" + linkToFiles(b.t, fstest.MapFS{
		"minds/lazy.tree.yaml": {Data: []byte(lazyTree)},
		"yard.yaml":            {Data: []byte("map: |\n  #########\n  #P....#.#\n  #########\nguards:\n  - {at: [7, 1], tree: minds/lazy.tree.yaml}\n")},
	}))
	b.openEditTab()
}

func (b *browser) openEditTab() {
	b.until("the overlay shows", func() bool { return count(b.picture("overlay"), panel) > 60_000 })
	b.press("KeyL")
	b.press("Digit5")
}

func (b *browser) paintWall() {
	b.click(wallButton)
	b.click(middleTile)
}

func (b *browser) stored(name string) string {
	return b.eval(fmt.Sprintf("localStorage.getItem(%q) ?? ''", "tiptoe/levels/"+name))
}

func (b *browser) save() string { return b.saveWith(saveButton) }

// saveWith presses a Save button, and returns the one file that was downloaded.
func (b *browser) saveWith(button image.Point) string {
	folder := b.t.TempDir()
	b.call("Browser.setDownloadBehavior", fmt.Sprintf(`{"behavior": "allow", "downloadPath": %q}`, folder))
	b.click(button)
	path := filepath.Join(folder, "my-level.zip")
	b.until("the download is done", func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
	b.picture("saved")
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		b.t.Errorf("the downloads are %v", files)
	}
	return path
}

func wantPaintedYard(t *testing.T, download string) {
	t.Helper()
	archive, err := zip.OpenReader(download)
	check(t, err)
	defer func() { check(t, archive.Close()) }()
	level, err := levels.OpenFS(archive, "my-level.yaml", levels.Options{Guards: levels.OwnGuards})
	check(t, err)
	text := string(levels.Marshal(level))
	if !strings.Contains(text, paintedRow) || len(level.Trees) != 1 || level.Trees[0].Name != "minds/lazy.tree.yaml" || level.Trees[0].Text != lazyTree {
		t.Errorf("the download holds\n%s\nand the trees %v", text, level.Trees)
	}
}

func TestEditsOutlastAClosedTabAndOpenFromYourLevels(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	b := openBrowser(t, chromium)
	b.openYard(address)
	// The storage is full until the tab closes, so only the write at that moment can keep the edit.
	b.eval(`(() => {
		const setItem = Storage.prototype.setItem;
		Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
		addEventListener("pagehide", () => { Storage.prototype.setItem = setItem }, {capture: true});
	})()`)
	b.paintWall()
	errorBorder := color.RGBA{0xb8, 0x42, 0x55, 0xff}
	b.until("it says that the storage is full", func() bool { return count(b.picture("full"), errorBorder) > 500 })
	b.closeTab()

	b.newTab()
	b.visit(address + "?debug&mute")
	b.until("the title shows", b.showsTitle)
	if draft := b.stored("unsaved-edits-1.yaml"); !strings.Contains(draft, paintedRow) {
		t.Fatalf("the draft is %q", draft)
	}
	b.press("Enter")
	b.click(nextPage)
	b.click(nextPage)
	b.picture("your-levels")
	b.press("Enter")
	b.openEditTab()
	wantPaintedYard(t, b.save())
}

// nextPage is a pixel of the level menu.
var nextPage = image.Pt(815, 470)

func TestALevelWithItsTreeInAFolderIsOneDownloadThatOpensWhenDropped(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	b := openBrowser(t, chromium)
	b.openYard(address)
	b.paintWall()
	b.until("the draft is written", func() bool { return strings.Contains(b.stored("unsaved-edits-1.yaml"), paintedRow) })
	download := b.save()
	wantPaintedYard(t, download)
	if kept := b.eval("Object.keys(localStorage).sort()"); kept != "tiptoe/levels/minds/lazy.tree.yaml,tiptoe/levels/my-level.yaml" {
		t.Errorf("after saving, the storage holds %s", kept)
	}

	b.eval("localStorage.clear()")
	b.drop(download)
	b.until("it has loaded", func() bool { return b.stored("my-level.zip") != "" })
	b.frames(3)
	b.openEditTab()
	wantPaintedYard(t, b.save())
}
