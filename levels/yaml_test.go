package levels_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

const gatehouse = `version: 1
name: Gâtehouse
ambient: 0.3
map: |
  ############
  #P...#..L.$#
  #....D.....#
  #.c..=...G.#
  ####E#######
guards:
  - patrol: [[6, 1], {at: [6, 3], wait: 2s, facing: south}]
  - at: [10, 2]
    kind: sentry
    facing: west
    sight: {range: 7, angle: 60}
things:
  - {at: [5, 2], kind: door, key: red}
  - {at: [1, 3], kind: key, name: red}
  - {at: [8, 1], kind: lamp, radius: 6}
  - {at: [2, 1], kind: sign, text: Stay out of the light.}
`

const room = "map: |\n  #######\n  #P....#\n  #.....#\n  #######\n"

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestAYAMLLevelHoldsWhatItSays(t *testing.T) {
	level := load(t, "g.yaml", gatehouse)
	same(t, "settings", fmt.Sprint(level.Name, " ", level.Ambient, level.Width, level.Height, level.Player, level.Coins), "Gâtehouse 0.3 12 5 [1, 1] 3")
	same(t, "tiles", []world.Tile{level.Tile(geom.C(5, 2)), level.Tile(geom.C(5, 3)), level.Tile(geom.C(2, 3))},
		[]world.Tile{world.Door, world.Window, world.Cover})
	same(t, "things", level.Things, []levels.Thing{
		{Kind: levels.Sign, At: geom.C(2, 1), Text: "Stay out of the light."},
		{Kind: levels.Lamp, At: geom.C(8, 1), Radius: 6},
		{Kind: levels.Loot, At: geom.C(10, 1)},
		{Kind: levels.Door, At: geom.C(5, 2), Name: "red"},
		{Kind: levels.Key, At: geom.C(1, 3), Name: "red"},
		{Kind: levels.Exit, At: geom.C(4, 4)},
	})
	same(t, "listed guards", level.Guards[:2], []levels.Guard{
		{Kind: levels.Patroller, At: geom.C(6, 1), Facing: 90, Sight: levels.Sight{Range: 8, Angle: 90}, Operator: -1,
			Patrol: []levels.Stop{{At: geom.C(6, 1)}, {At: geom.C(6, 3), Wait: 120, Facing: 90, Turns: true}}},
		{Kind: levels.Sentry, At: geom.C(10, 2), Facing: 180, Sight: levels.Sight{Range: 7, Angle: 60}, Operator: -1},
	})
	if g := level.Guards[2]; len(level.Guards) != 3 || g.At != geom.C(9, 3) || len(g.Patrol) < 3 {
		t.Errorf("the map's guard is %+v", g)
	}
}

func TestShortRowsAreWallAndInnerSpacesFloor(t *testing.T) {
	level := load(t, "My Level.TXT", "\n  \n .#  \n\n. . .\n\n")
	same(t, "name", level.Name, "My Level")
	same(t, "map", picture(level), "..###\n#####\n.....\n")
}

func picture(level *levels.Level) string {
	var out []byte
	for i, tile := range level.Tiles {
		if out = append(out, ".#D=c"[tile]); (i+1)%level.Width == 0 {
			out = append(out, '\n')
		}
	}
	return string(out)
}

func notepad(text string, order func(unit uint16) string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		out.WriteString(order(unit))
	}
	return out.String()
}

func TestFilesAsPeopleSaveThemLoadAsTheCleanOneDoes(t *testing.T) {
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	saves := map[string]func(string) string{
		"CRLF":  crlf,
		"CR":    func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"a BOM": func(text string) string { return "\ufeff" + text },
		"UTF-16 LE": func(text string) string {
			return notepad(crlf(text), func(u uint16) string { return string([]byte{byte(u), byte(u >> 8)}) })
		},
		"UTF-16 BE": func(text string) string {
			return notepad(text, func(u uint16) string { return string([]byte{byte(u >> 8), byte(u)}) })
		},
		"trailing spaces": func(text string) string { return strings.ReplaceAll(text, "\n", "  \n") },
		"blank lines":     func(text string) string { return "\n\n" + strings.Replace(text, "|\n", "|\n\n", 1) + "\n\n" },
		"no last newline": strings.TrimSpace,
		"letter case":     strings.NewReplacer("kind: door, key: red", "KIND: Door, Key: red", "name: red", "name: RED", "map:", "Map:", "west", "West", "2s", "2S", "height", "Height", "layer", "Layer").Replace,
	}
	for name, clean := range map[string]string{
		"l.yaml": gatehouse, "l.txt": "####\n#P$#\n#G.E\n", "l.map": "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n",
		"l.tmx": tmx(2, 1, csvLayer("walls", "0,1")), "l.tmj": tmj(2, 1, `{"type":"tilelayer","name":"walls","data":[0,1]}`),
	} {
		for how, save := range saves {
			t.Run(name+" with "+how, func(t *testing.T) {
				same(t, "level", description(load(t, name, save(clean))), description(load(t, name, clean)))
			})
		}
	}
}

func TestAMistakeIsReportedWithItsLineCauseAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		room + "ambiant: 1":                                              `l.yaml:6: unknown key "ambiant"; did you mean "ambient"?`,
		room + "ambient: 0,5":                                            `l.yaml:6: ambient is "0,5"; write a number from 0 to 1`,
		room + "ambient: .nan":                                           `l.yaml:6: ambient is ".nan"`,
		room + "version: 2":                                              "newer Tiptoe",
		room + "name: !boo":                                              "YAML tag",
		room + "guards: 5":                                               "write a list",
		room + "guards:\n- {at: [9, 1]}":                                 "l.yaml:7: [9, 1] is outside the map; columns run from 0 to 6",
		room + "guards:\n- {at: [1.5, 1]}":                               "two whole numbers",
		room + "guards:\n- {kind: dog}":                                  "no place",
		room + "guards:\n- {at: [2, 1], kind: sentri}":                   `did you mean "sentry"?`,
		room + "guards:\n- {at: [2, 1], facing: sauth}":                  `did you mean "south"?`,
		room + "guards:\n- {at: [2, 1], sweep: 9}":                       "only a camera",
		room + "guards:\n- {at: [2, 1], tree: a.yaml}":                   "l.yaml:7: cannot read the tree: a.yaml: file does not exist",
		room + "guards:\n- patrol: [{at: [2, 1], wait: -1s}]":            "such as 2s",
		room + "guards:\n- crowd: |\n    2,1 3,1\n    2,2 x":             "l.yaml:9: [x, ] is not a tile",
		room + "guards:\n- {at: [2, 1], kind: camera, operator: [3, 1]}": "no operator starts at [3, 1]",
		room + "things:\n- {at: [2, 1], kind: lmap}":                     `did you mean "lamp"?`,
		room + "things:\n- {at: [2, 1], kind: key}":                      "the key has no name",
		room + "things:\n- {at: [2, 1], kind: loot, radius: 2}":          `unknown key "radius"`,
		room + "things:\n- {at: [2, 1], kind: player}":                   "starts both at [1, 1] and at [2, 1]",
		"map: |\n  ..\n  .p\n":                                           `l.yaml:3: unknown map symbol 'p' at [1, 1]; did you mean 'P'?`,
		"map: |\n\n  ..\n  .\t.\n":                                       "l.yaml:4: there is a tab in the map at [1, 1]",
		"map: |\n  ##\n":                                                 "no floor",
		"map: >\n  ..\n  ..\n":                                           `write "map: |"`,
		"map:\n  ####\n  #..#\n":                                         `write "map: |"`,
		"name: x":                                                        "has no map",
		"":                                                               "has no map",
		"map: [":                                                         "l.yaml:1: ",
	} {
		t.Run(want, func(t *testing.T) { refused(t, "l.yaml", text, want) })
	}
}

func TestAllMistakesAreReportedAtOnceInOrder(t *testing.T) {
	_, err := folder{"l.yaml": "nmae: x\nmap: |\n  .?.\nthings:\n- {at: [7, 7], kind: lamp}\n"}.open("l.yaml", own)
	mentions(t, err, "l.yaml:1: ", "\nl.yaml:3: ", "\nl.yaml:5: ")
	refused(t, "l.txt", strings.Repeat("?\n", 1000), "stopped after 40 errors")
}

func TestObviousSpellingsAreUnderstood(t *testing.T) {
	level := load(t, "l.yaml", room+`things:
- {at: [2, 1], kind: Hiding Place}
- {at: [3, 1], kind: alarm-panel}
- {at: [4, 1], kind: armoury}
- {at: [5, 1], kind: low_cover}
guards:
- {at: [2, 2], facing: North-West}
- {at: [3, 2], facing: -90}
- patrol: [{at: [4, 2], wait: 1.5}, {at: [5, 2], wait: 500 ms}]`)
	same(t, "things", fmt.Sprint(level.Things[0].Kind, " ", level.Things[1].Kind, " ", level.Things[2].Kind), "hiding_place alarm_panel armory")
	same(t, "cover", level.Tile(geom.C(5, 1)), world.Cover)
	g := level.Guards
	same(t, "guards", fmt.Sprint(g[0].Kind, " ", g[0].Facing, g[1].Facing, g[2].Patrol[0].Wait, g[2].Patrol[1].Wait), "sentry 225 270 90 30")
}

func TestTreeFilesAreReadWithTheirIncludes(t *testing.T) {
	dir := folder{
		"l.YAML":            room + "guards:\n- {at: [2, 2], tree: 'trees\\a.tree.yaml'}\n- {at: [3, 2], tree: ./trees/a.tree.yaml}",
		"trees/a.tree.yaml": "include: [../b.tree.yaml, shipped.tree.yaml]\ntree: x",
		"b.tree.yaml":       "\ufeffinclude: [trees/a.tree.yaml]",
	}.write(t)
	level := open(t, filepath.Join(dir, "l.YAML"), own)
	same(t, "the guards' trees", []string{level.Guards[0].Tree, level.Guards[1].Tree}, []string{"trees/a.tree.yaml", "trees/a.tree.yaml"})
	same(t, "included", level.Trees[1:], []levels.TreeFile{{Name: "b.tree.yaml", Path: filepath.Join(dir, "b.tree.yaml"), Text: "include: [trees/a.tree.yaml]"}})
	same(t, "files to watch", len(level.Files), 4)
}

func TestOnlyLevelsAreLevelFiles(t *testing.T) {
	for name, want := range map[string]bool{
		"a.yaml": true, "a.YML": true, "a.txt": true, "a.TMX": true, "a.tmj": true, "a.json": true, "a.map": true,
		"a.Tree.yaml": false, "a.tsx": false, "a.map.scen": false, "yaml": false,
	} {
		same(t, name, levels.IsLevelFile(name), want)
	}
	refused(t, "a.png", "..", "not the extension of a level")
}
