package levels_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"tiptoe/levels"
)

// noise is a PNG in which no two pixels are alike, so that any wrong turn shows.
func noise(t testing.TB, width, height int) string {
	t.Helper()
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.SetRGBA(x, y, color.RGBA{uint8(x * 255 / width), uint8(y * 255 / height), uint8((x ^ y) * 37), 255})
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, pixels); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// artful uses most of what changes how tiles are drawn.
func artful(t testing.TB) folder {
	return folder{"sheet.png": noise(t, 26, 26), "tall.png": noise(t, 14, 24), "l.tmx": tmx(4, 4, `
		<tileset firstgid="1" name="a" tilewidth="10" tileheight="10" margin="2" spacing="2"><image source="sheet.png"/></tileset>
		<tileset firstgid="9" name="b" tilewidth="14" tileheight="24"><tileoffset x="-2" y="0"/><tile id="3"><image source="tall.png" width="14" height="24"/></tile></tileset>
		<layer name="a" width="4" height="4"><data encoding="csv">1,2,3,4, 2147483650,1073741826,536870914,3221225474, 2684354562,1610612738,3758096386,1, 4,3,2,1</data></layer>
		<layer name="b" width="4" height="4" opacity="0.5"><data encoding="csv">0,0,0,0, 0,0,0,0, 0,12,2147483660,0, 12,0,0,0</data></layer>
		<layer name="c" width="4" height="4" visible="0"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
		<objectgroup name="d" tintcolor="#ff8000"><object id="1" gid="2" x="25" y="38" width="10" height="10"/>
		<object id="2" gid="1073741825" x="22" y="12" width="10" height="10" rotation="90"/><object id="3" gid="3" x="20" y="33" width="10" height="10"/></objectgroup>`)}
}

func whole(level *levels.Level) *image.RGBA {
	size := level.Art.TileSize()
	pixels := image.NewRGBA(image.Rect(0, 0, level.Width*size.X, level.Height*size.Y))
	level.Art.Draw(pixels)
	return pixels
}

func TestArtDrawnInPartsIsTheWholePicture(t *testing.T) {
	level := artful(t).load(t, "l.tmx")
	want := whole(level)
	got := image.NewRGBA(want.Rect)
	for y := -3; y < 40; y += 7 {
		for x := -3; x < 40; x += 7 {
			part := image.NewRGBA(image.Rect(x, y, x+7, y+7))
			level.Art.Draw(part)
			draw.Draw(got, part.Rect, part, part.Rect.Min, draw.Src)
		}
	}
	if !bytes.Equal(got.Pix, want.Pix) || want.RGBAAt(11, 1) != (color.RGBA{15 * 255 / 26, 3 * 255 / 26, (15 ^ 3) * 37 % 256, 255}) {
		t.Error("the parts differ from the whole, or the second tile is not the sheet's second")
	}
}

func TestArtLeavesOutWhatTheGameDrawsItself(t *testing.T) {
	for class, want := range map[string]uint8{"loot": 0, "statue": 255} {
		level := folder{"t.png": noise(t, 10, 10), "l.tmx": tmx(2, 1, `<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="t.png"/></tileset>`+
			csvLayer("a", "1,0")+objects("", fmt.Sprintf(`<object type=%q gid="1" x="10" y="10"/>`, class)))}.load(t, "l.tmx")
		same(t, class+"'s opacity", whole(level).RGBAAt(15, 5).A, want)
	}
}

func TestALayersBlendModeAndAnObjectsOpacityApply(t *testing.T) {
	pixels := image.NewRGBA(image.Rect(0, 0, 20, 10))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 10, 10), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	var redAndWhite bytes.Buffer
	if err := png.Encode(&redAndWhite, pixels); err != nil {
		t.Fatal(err)
	}
	for over, want := range map[string]color.RGBA{
		`<layer mode="multiply"><data encoding="csv">2</data></layer>`:   {255, 0, 0, 255},
		`<layer mode="difference"><data encoding="csv">2</data></layer>`: {0, 255, 255, 255},
		`<layer mode="normal"><data encoding="csv">2</data></layer>`:     {255, 255, 255, 255},
		objects("", `<object gid="2" y="10" opacity="0.2"/>`):            {255, 51, 51, 255},
	} {
		level := folder{"t.png": redAndWhite.String(), "l.tmx": tmx(1, 1,
			`<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="t.png"/></tileset>`+csvLayer("floor", "1")+over)}.load(t, "l.tmx")
		same(t, over, whole(level).RGBAAt(5, 5), want)
	}
}

// compareWithTiled draws l.tmx with Tiled's own renderer, and wants the same pixels but for rounding.
func compareWithTiled(t *testing.T, files folder) {
	t.Helper()
	if _, err := exec.LookPath("tmxrasterizer"); err != nil {
		t.Skip("tmxrasterizer, which comes with Tiled, is not installed")
	}
	dir := files.write(t)
	command := exec.Command("tmxrasterizer", "--no-smoothing", "l.tmx", "out.png")
	command.Dir, command.Env = dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	theirs, err := png.Decode(bytes.NewReader(read(t, filepath.Join(dir, "out.png"))))
	if err != nil {
		t.Fatal(err)
	}
	got := whole(files.load(t, "l.tmx"))
	want := image.NewRGBA(theirs.Bounds())
	draw.Draw(want, want.Rect, theirs, image.Point{}, draw.Src)
	if got.Rect != want.Rect {
		t.Fatalf("size %v, want %v", got.Rect, want.Rect)
	}
	for i := range got.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); difference < -3 || difference > 3 {
			t.Fatalf("pixel (%d, %d) differs by %d", i%got.Stride/4, i/got.Stride, difference)
		}
	}
}

func TestArtMatchesTiledsOwnRenderer(t *testing.T) { compareWithTiled(t, artful(t)) }

func TestArtOfAPublicMapMatchesTiledsOwnRenderer(t *testing.T) {
	examples := publicMaps(t, "tiled/tiled/examples")
	// Tiled also draws the outlines of shapes, which are no part of a game's look.
	shapes := regexp.MustCompile(`(?s)<object id="\d+" name=.*?</object>`)
	compareWithTiled(t, folder{
		"l.tmx":            shapes.ReplaceAllString(string(read(t, filepath.Join(examples, "orthogonal-outside.tmx"))), ""),
		"buch-outdoor.png": string(read(t, filepath.Join(examples, "buch-outdoor.png"))),
	})
}
