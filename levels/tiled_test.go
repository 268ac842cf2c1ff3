package levels_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// tmx and tmj make maps of 10-pixel tiles.
func tmx(width, height int, body string) string {
	return fmt.Sprintf("<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"10\" tileheight=\"10\">\n%s\n</map>\n", width, height, body)
}

func tmj(width, height int, layers string) string {
	return fmt.Sprintf("{\"type\":\"map\",\"width\":%d,\"height\":%d,\"tilewidth\":10,\"tileheight\":10,\n\"layers\":[%s]}\n", width, height, layers)
}

func infinite(text string) string {
	return strings.NewReplacer("<map ", `<map infinite="1" `, `{"type":"map"`, `{"infinite":true`).Replace(text)
}

func csvLayer(name, cells string) string {
	return fmt.Sprintf(`<layer name=%q><data encoding="csv">%s</data></layer>`, name, cells)
}

func objects(layer, list string) string {
	return fmt.Sprintf("<objectgroup name=%q>%s</objectgroup>", layer, list)
}

func packed(t testing.TB, compression string, gids []uint32) string {
	t.Helper()
	var out bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &out)
	var stream io.WriteCloser
	switch compression {
	case "gzip":
		stream = gzip.NewWriter(encoder)
	case "zlib":
		stream, _ = zlib.NewWriterLevel(encoder, zlib.BestSpeed)
	case "zstd":
		stream, _ = zstd.NewWriter(encoder)
	default:
		stream = encoder
	}
	if err := errors.Join(binary.Write(stream, binary.LittleEndian, gids), stream.Close(), encoder.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func packedLayer(compression, data string) string {
	return fmt.Sprintf("<layer name=\"walls\"><data encoding=\"base64\" compression=%q>\n  %s\n </data></layer>", compression, data)
}

func TestEveryEncodingGivesTheSameWalls(t *testing.T) {
	const flipped = 1<<31 | 1
	gids := []uint32{1, 0, flipped, 0, 0, 2}
	maps := folder{
		"csv.tmx":   tmx(3, 2, csvLayer("Walls", "\n1,0,2147483649,\n0,0,2\n")),
		"xml.tmx":   tmx(3, 2, `<layer class="SOLID"><data> <tile gid="1"/><tile/> <tile gid='2147483649' ></tile><!-- c --><tile /><tile gid="0" /><tile gid="2"/></data></layer>`),
		"list.json": tmj(3, 2, `{"type":"tilelayer","name":"collision","data":[1, 0, 2147483649, 0, 0, 2]}`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		data := packed(t, compression, gids)
		maps[compression+"64.tmx"] = tmx(3, 2, packedLayer(compression, data))
		maps[compression+"64.tmj"] = tmj(3, 2, fmt.Sprintf(`{"type":"tilelayer","name":"wall","encoding":"base64","compression":%q,"data":"%s"}`,
			compression, strings.ReplaceAll(data, "/", `\/`)))
	}
	for name := range maps {
		level := maps.load(t, name)
		same(t, name, picture(level), "#.#\n..#\n")
		same(t, name+"'s counts", *level.Tiled, levels.TiledCounts{Cells: 3})
	}
}

func TestAnInfiniteMapStartsAtItsTopLeftChunkEvenIfNegative(t *testing.T) {
	level := load(t, "l.tmx", infinite(tmx(9999, 9999, `<layer name="empty"><data encoding="csv"/></layer><layer name="walls"><data encoding="csv">
		<chunk x="-4" y="-2" width="2" height="1">1,0</chunk><chunk x="0" y="0" width="2" height="1">0,1</chunk>
		<chunk x="-90" y="0" width="2" height="1">0,0</chunk></data></layer>`+objects("", `<object type="player" x="-15" y="-5"/>`))))
	same(t, "map", picture(level), "#.....\n......\n.....#\n")
	same(t, "player", level.Player, geom.C(2, 1))
}

func TestABadChunkIsReportedWithItsFileLayerAndRemedy(t *testing.T) {
	refused(t, "l.tmx", infinite(tmx(2, 2, `<layer name="ground"><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">1,0</chunk></data></layer>`)),
		`l.tmx:2: layer "ground": the chunk at [-2, 0]: it holds 2 cells, but 2 x 2 makes 4; save the map again`)
}

func TestInfiniteJSONWithoutAnEncodingKeepsItsCells(t *testing.T) {
	level := load(t, "l.tmj", infinite(tmj(9, 9, `{"type":"tilelayer","name":"walls","chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[0,1]}]}`)))
	same(t, "map", picture(level), ".#\n")
}

func TestClassTypeAndNameAllMarkAnObject(t *testing.T) {
	level := load(t, "l.tmx", tmx(4, 1, objects("", `<object class="Loot" x="5" y="5"/><object type="EXIT" x="15" y="5"/>
		<object name="lamp" type="Fixture" x="25" y="5"/><object class="Camera" width="80" height="45"/>`)))
	same(t, "things", level.Things, []levels.Thing{{Kind: levels.Loot}, {Kind: levels.Exit, At: geom.C(1, 0)}, {Kind: levels.Lamp, At: geom.C(2, 0), Radius: 5}})
	same(t, "guards", len(level.Guards), 0)
}

const lampTiles = `<tileset firstgid="1" tilewidth="10" tileheight="10" %s>
	<tile id="1" type="lamp"><properties><property name="radius" value="7"/></properties></tile></tileset>`

func TestAFlippedTileObjectStillInheritsFromItsTile(t *testing.T) {
	for _, flags := range []uint32{0, 1 << 31, 1 << 30, 1 << 29, 1 << 28} {
		level := load(t, "l.tmx", tmx(2, 2, fmt.Sprintf(lampTiles, "")+objects("", fmt.Sprintf(`<object gid="%d" x="10" y="20"/>`, flags|2))))
		same(t, "things", level.Things, []levels.Thing{{Kind: levels.Lamp, At: geom.C(1, 1), Radius: 7}})
	}
}

func TestTileObjectsAnchorBottomLeftUnlessTheTilesetSaysOtherwise(t *testing.T) {
	for alignment, want := range map[string]string{
		"": "..##\n..##\n....\n....\n", "topleft": "....\n....\n..##\n..##\n", "center": "....\n.##.\n.##.\n....\n", "right": "....\n##..\n##..\n....\n",
	} {
		level := load(t, "l.tmx", tmx(4, 4, fmt.Sprintf(lampTiles, `objectalignment="`+alignment+`"`)+
			objects("walls", `<object gid="1" x="20" y="20" width="20" height="20"/>`)))
		same(t, alignment, picture(level), want)
	}
}

func TestAnInstanceOverridesItsTemplate(t *testing.T) {
	files := folder{
		"sets/t.tsx":     `<tileset tilewidth="20" tileheight="10"><tile id="0"><objectgroup><object width="10" height="10"/></objectgroup></tile></tileset>`,
		"parts/block.tx": `<template><tileset firstgid="7" source="..\sets\t.tsx"/><object gid="7"/></template>`,
		"parts/lamp.tj":  `{"object":{"type":"lamp","width":10,"height":10,"rotation":180,"properties":[{"name":"radius","value":2}]}}`,
		"l.tmx": tmx(4, 3, `<tileset firstgid="1" source="sets\t.tsx"/>`+objects("", `
			<object template="parts\block.tx" x="0" y="10"/><object template="parts/block.tx" gid="2147483649" x="0" y="20"/>
			<object template="parts/lamp.tj" x="30" y="20"/>
			<object template="parts/lamp.tj" x="30" y="20" rotation="0"><properties><property name="Radius" value="3"/></properties></object>`)),
	}
	level := files.load(t, "l.tmx")
	same(t, "a block, and the instance's flip of it", picture(level), "#...\n.#..\n....\n")
	same(t, "lamps", level.Things, []levels.Thing{{Kind: levels.Lamp, At: geom.C(2, 1), Radius: 2}, {Kind: levels.Lamp, At: geom.C(3, 2), Radius: 3}})
	same(t, "files", level.Files, []string{"l.tmx", "sets/t.tsx", "parts/block.tx", "parts/lamp.tj"})
}

func TestTheOffsetsOfGroupsAddUp(t *testing.T) {
	level := load(t, "l.tmx", tmx(4, 2, `<group offsetx="-10" offsety="-10"><group name="Walls" offsetx="20" offsety="10">
		<layer offsetx="10" visible="0"><data encoding="csv">1,0,0,1,0,0,0,0</data></layer>
		<objectgroup offsety="10"><object width="10" height="10"/></objectgroup></group></group>`))
	same(t, "map", picture(level), "..#.\n.#..\n")
}

func TestAShapeMakesSolidTheTilesWhoseCentresItCoversOrWhoseGapItCloses(t *testing.T) {
	for object, want := range map[string]string{
		`x="6" y="0" width="20" height="14">`:                           ".##. .... .... ....",
		`x="10" y="10" width="10" height="10">`:                         ".... .#.. .... ....",
		`x="10" y="0" width="2" height="30">`:                           ".#.. .#.. .#.. ....",
		`x="9" y="0" width="2" height="10">`:                            ".#.. .... .... ....",
		`x="20" y="0" width="30" height="10" rotation="90">`:            ".#.. .#.. .#.. ....",
		`x="20" y="-1" width="30" height="30" rotation="45">`:           ".##. #### #### .##.",
		`x="0" y="0" width="40" height="40"><ellipse/>`:                 ".##. #### #### .##.",
		`x="0" y="11" width="30" height="3"><ellipse/>`:                 ".... ###. .... ....",
		`x="0" y="0"><polygon points="0,0 41,0 0,41"/>`:                 "#### ###. ##.. #...",
		`x="10" y="10"><polygon points="0,0 30,0 30,2 2,2 2,30 0,30"/>`: ".... .### .#.. .#..",
		`x="0" y="10"><polyline points="0,0 20,0 20,20"/>`:              ".... ###. ..#. ....",
		`x="1" y="1"><polyline points="0,0 35,12"/>`:                    ".##. ...# .... ....",
		`x="31" y="31"><point/>`:                                        ".... .... .... ...#",
		`x="-1e30" y="NaN" width="Inf" height="1">`:                     ".... .... .... ....",
	} {
		level := load(t, "l.tmx", tmx(4, 4, objects("collisions", "<object "+object+"</object>")))
		same(t, object, strings.Fields(picture(level)), strings.Fields(want))
	}
}

func TestTilesAreSolidByClassPropertyOrCollisionShape(t *testing.T) {
	layers := `{"type":"tilelayer","name":"ground","data":[1,2,3,4,5,6]}`
	for version, tiles := range map[string]string{
		"now": `"tiles":[{"id":0,"properties":[{"name":"Solid","value":true}]},{"id":1,"properties":[{"name":"collides","value":true}]},
			{"id":2,"objectgroup":{"objects":[{"width":1,"height":1}]}},{"id":3,"properties":[{"name":"solid","value":false}]},{"id":4,"class":"window"},{"id":5,"type":"Wall"}]`,
		"before 1.2": `"tileproperties":{"0":{"solid":true},"1":{"collides":"true"}},"tiles":{"2":{"objectgroup":{"objects":[{}]}},"4":{"type":"window"},"5":{"type":"wall"}}`,
	} {
		text := strings.Replace(tmj(6, 1, layers), "{", `{"tilesets":[{"firstgid":1,`+tiles+`}],`, 1)
		same(t, version, picture(load(t, "l.json", text)), "###.=#\n")
	}
}

func TestTiledMarkupDescribesTheSameLevelAsYAML(t *testing.T) {
	const yaml = `name: Yard
ambient: 0.5
map: |
  P.D...
  ..D..$
  ..#...
things:
- {at: [2, 0], kind: door, key: red}
- {at: [2, 1], kind: door, key: red}
- {at: [0, 1], kind: key, name: red}
- {at: [0, 2], kind: sign, text: "<b>Keep\nout"}
guards:
- patrol: [{at: [3, 0], wait: 1}, {at: [5, 0], wait: 1}, {at: [5, 2], wait: 1}, {at: [5, 0], wait: 1}]
- {kind: dog, patrol: [[3, 1], [4, 1], [4, 2]]}
- {at: [3, 2], kind: sentry, facing: 90, sight: {range: 4, angle: 30}}
- {at: [1, 2], kind: camera, operator: [3, 0], sight: {range: 3}}
- {at: [1, 1], patrol: [[1, 0], [1, 1]]}`
	text := strings.Replace(tmj(6, 3, `{"type":"objectgroup","name":"things","objects":[
		{"type":"player","point":true,"x":5,"y":5},
		{"type":"door","x":20,"y":0,"width":10,"height":20,"properties":[{"name":"key","type":"object","value":9}]},
		{"id":9,"type":"key","name":"red","x":5,"y":15}, {"type":"loot","x":50,"y":10,"width":10,"height":10,"ellipse":true},
		{"type":"sign","y":20,"width":10,"height":10,"text":{"text":"<b>Keep\nout"}},
		{"id":5,"type":"guard","x":35,"y":5,"polyline":[{"x":0,"y":0},{"x":20,"y":0},{"x":25,"y":25}],"properties":[{"name":"wait","value":1},{"name":"tree","value":""}]},
		{"type":"guard","x":35,"y":15,"polygon":[{"x":0,"y":0},{"x":10,"y":0},{"x":10,"y":10}],"properties":[{"name":"KIND","value":"Dog"}]},
		{"type":"sentry","x":35,"y":25,"rotation":90,"properties":[{"name":"sight","type":"class","value":{"range":4,"angle":30}}]},
		{"type":"guard","x":15,"y":25,"properties":[{"name":"kind","value":"camera"},{"name":"range","value":3},{"name":"operator","type":"object","value":5}]},
		{"type":"guard","x":15,"y":15,"properties":[{"name":"patrol","value":"[[1, 0], [1, 1]]"}]}]},
		{"type":"tilelayer","name":"walls","data":[0,0,1,0,0,0, 0,0,1,0,0,0, 0,0,1,0,0,0]}`),
		"{", `{"properties":[{"name":"name","value":"Yard"},{"name":"Ambient","value":0.5}],`, 1)
	same(t, "level", description(load(t, "l.tmj", text)), description(load(t, "l.yaml", yaml)))
}

func TestWhatATiledMapLeavesUnclearIsWarnedOf(t *testing.T) {
	for body, want := range map[string]string{
		"": "opens as a sandbox",
		objects("a", `<object id="4" type="loot" x="-50"/>`):                                                               `l.tmx:2: layer "a", object 4: the loot at [-5, 0] is outside the map`,
		objects("a", `<object type="player"/><object type="player" x="10"/>`):                                              "already starts",
		objects("a", `<object type="lamp"><properties><property name="raduis" value="1"/></properties></object>`):          `did you mean "radius"?`,
		`<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="gone.png"/></tileset>` + csvLayer("a", "1,1"): "default look: gone.png",
		csvLayer("a", "1,1"): "no picture in any tileset",
	} {
		level := load(t, "l.tmx", tmx(2, 1, body))
		if warnings := strings.Join(level.Warnings, "\n"); !strings.Contains(warnings, want) || level.Art != nil {
			t.Errorf("want the default look and %q, got:\n%s", want, warnings)
		}
	}
}

func TestABrokenTiledMapIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(tmx(1, 1, ""), "orthogonal", "staggered", 1):   "l.tmx:1: the map's orientation is staggered",
		tmx(1, 1, "<layer>\n</group>"):                                 "l.tmx:3: ",
		tmx(2, 1, csvLayer("a", "1,x")):                                `l.tmx:2: layer "a": "x" is not a tile number`,
		tmx(2, 1, `<layer name="a"/>`):                                 "holds 0 cells",
		tmx(2, 1, packedLayer("lzma", "AAAA")):                         `compression "lzma" is unknown`,
		tmx(2, 1, packedLayer("zlib", "AAAA")):                         "damaged",
		tmx(2, 1, packedLayer("", "!")):                                "not Base64",
		tmx(2, 1, `<tileset firstgid="1" source="gone.tsx"/>`):         "gone.tsx: file does not exist",
		tmx(2, 1, objects("a", `<object id="3" template="gone.tx"/>`)): `layer "a", object 3: cannot read its template`,
		tmx(2, 1, objects("a", `<object id="3" type="guard"><properties><property name="kind" value="cat"/></properties></object>`)): `l.tmx:2: layer "a", object 3: unknown kind of guard "cat"`,
		tmx(0, 0, ""):             "at least one tile",
		"<tileset/>":              `a "tileset" file`,
		`{"name": "x"}`:           "not a Tiled map",
		"{\n\"width\": \"wide\"}": `l.tmx:2: this is not a file as Tiled writes it: "width" cannot be a JSON string`,
		"{\n\n,}":                 "l.tmx:3: ",
		"":                        "it is empty",
	} {
		t.Run(want, func(t *testing.T) { refused(t, "l.tmx", text, want) })
	}
}

func TestTheStarterMapLoadsWithItsOwnLook(t *testing.T) {
	level := open(t, "../examples/tiled/starter.tmx", own)
	if len(level.Warnings) > 0 || level.Art == nil || len(level.Guards) != 2 || len(level.Files) != 4 {
		t.Errorf("warnings %q, art %v, %d guards, files %q", level.Warnings, level.Art != nil, len(level.Guards), level.Files)
	}
}
