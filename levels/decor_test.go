package levels_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// drawDecor gives some levels a palette, floors, and furniture that fits their tiles and things.
func drawDecor(t *rapid.T, l *levels.Level) {
	if !rapid.Bool().Draw(t, "decorated") {
		return
	}
	anyColor := rapid.SampledFrom([]color.RGBA{{}, {1, 2, 3, 255}, {0, 0, 0, 255}})
	l.Decor.Palette = rapid.SampledFrom(spec.Palettes).Draw(t, "palette").Palette
	if rapid.Bool().Draw(t, "own colours") {
		l.Decor.Palette.Trim.R++
	}
	anyPiece := rapid.Custom(func(t *rapid.T) levels.Piece {
		kind := levels.DecorKind(rapid.IntRange(1, len(spec.DecorTypes)-1).Draw(t, "kind"))
		return levels.Piece{Kind: kind, Facing: spec.Turn(rapid.IntRange(0, 4).Draw(t, "turn")), Color: anyColor.Draw(t, "color")}
	})
	pieces := rapid.SampledFrom(rapid.SliceOfN(anyPiece, 1, 12).Draw(t, "pieces"))
	for i := range 2 * len(l.Tiles) {
		l.Decorate(l.Cell(i/2), pieces.Draw(t, "piece"))
	}
	l.Decor.Furniture = l.FittingFurniture()
}

// layer draws the first letter of each tile's piece.
func layer(level *levels.Level, pieceAt func(geom.Cell) levels.Piece) (rows string) {
	for i := range level.Tiles {
		if rows += (pieceAt(level.Cell(i)).Kind.Type().Word + ".")[:1]; (i+1)%level.Width == 0 {
			rows += " "
		}
	}
	return strings.TrimSpace(rows)
}

func TestALegendPlacesFurnitureAndThingsAndTellsLetterCasesApart(t *testing.T) {
	level := load(t, "l.yaml", `
legend: {b: bush, B: bookshelf, "~": water, G: {kind: table, facing: west}, l: {kind: lamp, radius: 2}, D: {kind: door, key: gold}}
map: PbB~GlD`)
	same(t, "tiles", fmt.Sprintf("%v", level.Tiles), fmt.Sprintf("%v", []world.Tile{world.Floor, world.Floor, world.Wall, world.Window, world.Cover, world.Floor, world.Door}))
	same(t, "furniture", layer(level, level.FurnitureAt), ".bbwt..")
	same(t, "the table's facing", level.FurnitureAt(geom.C(4, 0)).Facing.Degrees(), 180)
	same(t, "guards", len(level.Guards), 0)
	same(t, "things", fmt.Sprint(level.Things), fmt.Sprint([]levels.Thing{
		{Kind: levels.HidingPlace, At: geom.C(1, 0)}, {Kind: levels.Lamp, At: geom.C(5, 0), Radius: 2}, {Kind: levels.Door, At: geom.C(6, 0), Name: "gold"},
	}))
}

func TestAFloorFillsItsRoomAndDoesNotLeakThroughFurniture(t *testing.T) {
	level := load(t, "l.yaml", `
legend: {B: bookshelf}
map: |
  BcB..
  P.D..
  ..#..
decor: [{kind: grass}, {kind: marble, room: [1, 1]}, {kind: rug, at: [4, 2], to: [3, 2]}]`)
	same(t, "floors", layer(level, level.FloorAt), "mmmgg mmggg mmgrr")
}

func TestLaterDecorWinsButWhatIsWalkedOverSkipsWhatIsSolid(t *testing.T) {
	level := load(t, "l.yaml", `
map: P.#....
decor: [{kind: bush, at: [3, 0], to: [5, 0]}, {kind: table, at: [4, 0], to: [5, 0]}, {kind: flowers, at: [0, 0], to: [6, 0]}]
things: [{kind: wall, at: [5, 0]}]`)
	same(t, "furniture", layer(level, level.FurnitureAt), "ff.bt.f")
	same(t, "hiding places", len(level.Things), 1)
}

func TestMistakesInDecorSayWhatToDo(t *testing.T) {
	for text, want := range map[string]string{
		"legend: {b: bookshlf}":                          `"bookshelf"`,
		"legend: {b: grass}":                             `under "decor"`,
		"legend: {P: bed}":                               "other than #, . and P",
		"legend: {b: bed, b: sofa}":                      "twice",
		"legend: {b: {color: '#000000'}}":                `needs "kind"`,
		"decor: [{kind: bed}]":                           `give it "at"`,
		"decor: [{kind: rug, to: [1, 0]}]":               "unclear",
		"decor: [{kind: rug, at: [9, 0]}]":               "outside the map",
		"decor: [{kind: rug, room: [2, 0]}]":             "in no room",
		"palette: ballrom":                               `"ballroom"`,
		"kinds: {a: {look: {costume: gwon}}}":            `"gown"`,
		"palette: {like: manor, cloth: red, Cloth: red}": "twice",
	} {
		refused(t, "l.yaml", "map: P.#\n"+text, "l.yaml:2", want)
	}
	huge := "map: |\n" + strings.Repeat("  "+field(300, 1), 300) + "decor:\n" + strings.Repeat("- {kind: rug}\n- {kind: sand, room: [1, 1]}\n", 5000)
	refused(t, "l.yaml", huge, "16 times over")
}

func TestMoreSortsOfFurnitureThanThereAreSymbolsLoadBack(t *testing.T) {
	text := "map: P" + field(100, 1) + "decor:\n"
	for i := range 100 {
		text += fmt.Sprintf("- {kind: %s, at: [%d, 0], color: '#0000%02x'}\n", []string{"sofa", "curtain"}[i%2], i+1, i)
	}
	loadsBack(t, load(t, "l.yaml", text), own)
}

func TestATiledObjectIsDecorOnlyByItsProperty(t *testing.T) {
	decor := func(shape, kind string) string {
		return `<object ` + shape + `><properties><property name="decor" value="` + kind + `"/><property name="color" type="color" value="#ff102030"/></properties></object>`
	}
	level := load(t, "l.tmx", tmx(5, 1, objects("", decor(`width="50" height="10"`, "Grass")+decor(`x="10" width="20" height="10"`, "hedge")+
		decor(`x="35" y="5"`, "gazebo")+`<object type="tree" x="40" width="10" height="10"/>`)))
	same(t, "floors", layer(level, level.FloorAt), "ggggg")
	same(t, "furniture", layer(level, level.FurnitureAt), ".hh..")
	same(t, "the hedge's colour", level.FurnitureAt(geom.C(1, 0)).Color, color.RGBA{0x10, 0x20, 0x30, 255})
	same(t, "a warning of the gazebo", strings.Contains(strings.Join(level.Warnings, ""), "gazebo"), true)
}

func TestTheManualNamesEveryPaletteFloorPieceAndCostume(t *testing.T) {
	page, words := string(read(t, "../docs/decor.md")), append(spec.DecorWords(), spec.PaletteNames()...)
	for _, costume := range levels.Costumes() {
		words = append(words, string(costume))
	}
	for _, word := range words {
		same(t, word, strings.Contains(page, "`"+word+"`"), true)
	}
}
