//go:build unix

package webtest_test

import (
	"archive/zip"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"tiptoe/levels"
)

// The colours of a wake by a poll and by a fact, and of the node that is at work.
var (
	pollWake = color.RGBA{0xff, 0x62, 0xd0, 0xff}
	factWake = color.RGBA{0x4d, 0xb8, 0xff, 0xff}
	atWork   = color.RGBA{0x4f, 0xe0, 0xc6, 0xff}
)

// Where the graph is, where the level is while the overlay shows all of it, and the editor's Save button.
var graphArea, levelArea, saveTrees = image.Rect(0, 34, 960, 470), image.Rect(270, 0, 960, 490), image.Pt(878, 20)

func part(picture image.Image, area image.Rectangle) image.Image {
	cut := image.NewRGBA(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		for x := range area.Dx() {
			cut.Set(x, y, picture.At(area.Min.X+x, area.Min.Y+y))
		}
	}
	return cut
}

// lastDot returns the rightmost dot of a colour in the graph. Text has no such solid part.
func lastDot(picture image.Image, ink color.RGBA) (image.Point, bool) {
	for x := graphArea.Max.X - 3; x > graphArea.Min.X; x-- {
		for y := graphArea.Min.Y; y < graphArea.Max.Y; y++ {
			if picture.At(x, y) == color.Color(ink) || picture.At(x, y) == color.Color(color.NRGBA(ink)) {
				if count(part(picture, image.Rect(x, y, x+3, y+3)), ink) == 9 {
					return image.Pt(x+1, y+1), true
				}
			}
		}
	}
	return image.Point{}, false
}

// write types small letters.
func (b *browser) write(text string) {
	for _, letter := range strings.Split(text, "") {
		for _, kind := range []string{"keyDown", "keyUp"} {
			b.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type": %q, "code": %q, "key": %q, "text": %q}`, kind, "Key"+strings.ToUpper(letter), letter, letter))
			b.frames(1)
		}
	}
}

// openTree moves some guards on, and returns a picture of that one's tree.
func (b *browser) openTree(guardsOn int) (picture image.Image) {
	for range guardsOn {
		b.press("KeyN")
	}
	b.press("KeyT")
	b.until("the graph shows", func() bool {
		picture = b.picture("graph")
		return count(part(picture, graphArea), atWork) > 1000
	})
	return picture
}

// cure changes the condition that has its dot at a pixel.
func (b *browser) cure(condition image.Point, file string) {
	b.click(condition.Add(image.Pt(20, 0)))
	b.click(condition.Add(image.Pt(20, 0)))
	b.frames(3)
	b.write("tire")
	b.press("Tab")
	b.picture("typed-" + file)
	b.press("Enter")
	b.until("the edit is in the draft", func() bool { return strings.Contains(b.stored("unsaved-edits-1/"+file+".tree.yaml"), "when: tired\n") })
}

// awake counts the pixels of the whole level that flash for a poll, and for a fact.
func (b *browser) awake(name string) (polled, written int) {
	level := part(b.picture(name), levelArea)
	return count(level, pollWake), count(level, factWake)
}

func TestTheLabsSleeplessRoomsAreCuredWithoutLeavingThePage(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	b := openBrowser(t, chromium)
	b.visit(address + "?level=lab&debug&mute")
	b.until("the overlay shows", func() bool { return count(b.picture("overlay"), panel) > 60_000 })
	b.press("KeyL")
	b.until("two rooms are awake", func() bool {
		polled, written := b.awake("lab-awake")
		return polled > 100 && written > 100
	})

	condition, found := lastDot(b.openTree(7), pollWake)
	if !found {
		t.Fatal("no condition is marked as polled")
	}
	b.cure(condition, "lab-polled")
	b.press("KeyT")
	b.openTree(6) // Room C's tree has the same shape.
	b.cure(condition, "lab-written")
	download := b.saveWith(saveTrees)
	for _, key := range []string{"KeyT", "KeyX", "KeyL"} {
		b.press(key)
	}
	b.until("all the rooms sleep", func() bool {
		polled, written := b.awake("lab-asleep")
		return polled+written == 0
	})

	archive, err := zip.OpenReader(download)
	check(t, err)
	defer func() { check(t, archive.Close()) }()
	saved, err := levels.OpenFS(archive, "my-level.yaml", levels.Options{Guards: levels.OwnGuards})
	check(t, err)
	lab, err := levels.Open("lab", levels.Options{Guards: levels.OwnGuards})
	check(t, err)
	cured := strings.NewReplacer("when: walked_polled(12)", "when: tired", "when: walked(12)", "when: tired")
	if !slices.EqualFunc(lab.Trees, saved.Trees, func(was, is levels.TreeFile) bool { return cured.Replace(was.Text) == is.Text }) {
		t.Errorf("the download has the trees %v", saved.Trees)
	}
}
