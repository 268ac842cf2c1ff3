//go:build unix

package webtest_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// Colours of the game's palette, which this test cannot import without the engine.
var (
	lamp   = color.RGBA{0xff, 0xc2, 0x7a, 0xff}
	danger = color.RGBA{0xff, 0x54, 0x68, 0xff}
	player = color.RGBA{0x4f, 0xe0, 0xc6, 0xff}
	panel  = color.RGBA{0x11, 0x18, 0x27, 0xff}
)

func count(picture image.Image, wanted color.RGBA) int {
	pixels, _ := locate(picture, wanted, 3)
	return pixels
}

// locate counts the pixels that are within a tolerance of a colour, and returns their mean place.
func locate(picture image.Image, wanted color.RGBA, tolerance uint32) (pixels int, middle image.Point) {
	near := func(got uint32, want uint8) bool {
		return max(got>>8, uint32(want))-min(got>>8, uint32(want)) <= tolerance
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, wanted.R) && near(g, wanted.G) && near(b, wanted.B) {
				pixels, middle = pixels+1, middle.Add(image.Pt(x, y))
			}
		}
	}
	return pixels, middle.Div(max(pixels, 1))
}

// scratch lasts for all the tests. It holds the browser's profile, and the browser version once a test has asked for it.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "tiptoe-web"); err != nil {
		panic(err)
	}
	m.Run()
	stopChromium()
	_ = os.RemoveAll(scratch)
}

// serve returns the address of the browser version, on a server that compresses nothing.
func serve(t *testing.T) string {
	site := filepath.Join(scratch, "site")
	if _, err := os.Stat(filepath.Join(site, "index.html")); err != nil {
		build := exec.Command("sh", "tools/web.sh", site)
		build.Dir = "../../../.."
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	return server.URL
}

func (b *browser) showsTitle() bool { return count(b.picture("title"), lamp) > 200 }

// showsLevel looks for the player's hearts.
func (b *browser) showsLevel() bool { return count(b.picture("level"), danger) > 150 }

// dash is won by walking east.
const dash = "name: Dash\nambient: 1\nmap: |\n  #######\n  #P.$E.#\n  #######\n"

// linkTo returns the ending of an address that holds a level. It opens sooner than the title, whose fortress is slow to draw in software.
func linkTo(t *testing.T, level string) string {
	return linkToFiles(t, fstest.MapFS{"shared.yaml": {Data: []byte(level)}})
}

func linkToFiles(t *testing.T, files fstest.MapFS) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	check(t, archive.AddFS(files))
	check(t, archive.Close())
	return "#play=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// folderOf writes files, by their paths, and returns the folder that holds them.
func folderOf(t *testing.T, files map[string]string) string {
	folder, all := filepath.Join(t.TempDir(), "project"), fstest.MapFS{}
	for name, text := range files {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	check(t, os.CopyFS(folder, all))
	return folder
}

func (b *browser) settings() string { return b.eval(`localStorage.getItem("tiptoe/settings.json")`) }

func (b *browser) pressEach(codes ...string) {
	for _, code := range codes {
		b.press(code)
	}
}

// showsDialog looks for a panel, and the ring round its focused button.
func (b *browser) showsDialog() bool {
	picture := b.picture("dialog")
	return count(picture, panel) > 15_000 && count(picture, lamp) > 150
}

func TestInASmallWindowADroppedProjectIsPlayedKeptAndShared(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	b := openBrowser(t, chromium)
	b.resize(400, 300, 1)
	b.visit(address + "?level=nope&mute")
	if bar := b.eval(`document.querySelector("progress").value`); bar != "1" {
		t.Errorf("the loading bar ended at %s", bar)
	}
	wire, err := strconv.Atoi(b.eval(`performance.getEntriesByType("resource").reduce((sum, file) => sum + file.encodedBodySize, 0)`))
	if check(t, err); wire == 0 || wire > 11e6 {
		t.Errorf("the download is %d bytes", wire)
	}
	b.until("it says that there is no such level", b.showsDialog)

	b.drop(folderOf(t, map[string]string{
		"package.json":              "{}",
		"src/minds/lazy.tree.yaml":  lazyTree,
		"src/assets/maps/dash.yaml": strings.Replace(dash, "E.#", "E#.", 1) + "guards: [{at: [6, 1], tree: ../../minds/lazy.tree.yaml}]\n",
	}))
	b.until("the level shows", b.showsLevel)
	b.eval(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	b.pressEach("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Escape")
	link := b.eval("window.copied")
	if !strings.HasPrefix(link, address+"/#play=") {
		t.Fatalf("the link is %q", link)
	}
	b.key("ArrowRight", true)
	b.until("the win is saved", func() bool { return strings.Contains(b.settings(), "dash.zip") })
	b.key("ArrowRight", false)

	b.visit(link)
	b.until("the shared level shows", func() bool { return b.eval("location.search") == "" && b.showsLevel() })
	if kept := b.eval(`Object.keys(localStorage).filter((key) => key.includes("levels/"))`); kept != "tiptoe/levels/dash.zip" {
		t.Errorf("the storage holds %s", kept)
	}
	// The last page of the level menu has the dropped one, whose result is still its own.
	b.eval(`localStorage.removeItem("tiptoe/settings.json")`)
	b.pressEach("Escape", "ArrowUp", "Enter", "ArrowUp", "ArrowRight", "Enter", "ArrowUp", "ArrowRight", "ArrowRight", "Enter", "Enter")
	b.until("the kept level shows", b.showsLevel)
	b.key("ArrowRight", true)
	b.until("it is won again", func() bool { return strings.Contains(b.settings(), "dash.zip") })
}
