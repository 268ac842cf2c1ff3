package movingai_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/levels"
	"tiptoe/levels/format/movingai"
	"tiptoe/world"
)

func open(text string) (*levels.Level, error) {
	return levels.OpenFS(fstest.MapFS{"m.map": {Data: []byte(text)}}, "m.map", levels.Options{})
}

func TestGroundAndSwampAreFloorAndTreesAreWall(t *testing.T) {
	level, err := open("type octile\nheight 1\nwidth 3\nmap\n.TS\n")
	if err != nil || !slices.Equal(level.Tiles, []world.Tile{world.Floor, world.Wall, world.Floor}) {
		t.Errorf("got %+v, %v", level, err)
	}
}

func ExampleParseScenario() {
	problems, _ := movingai.ParseScenario("small.scen", []byte("version 1\r\n0\tmy maps/small.map\t3\t2\t0\t0\t1\t1\t1.41421\r\n"))
	fmt.Printf("%+v\n", problems)
	// Output: [{Line:2 Map:my maps/small.map Width:3 Height:2 From:[0, 0] To:[1, 1] Length:1.41421}]
}

func TestABrokenMapIsRefusedWithItsLine(t *testing.T) {
	const header = "type octile\nheight 2\nwidth 2\nmap\n"
	for text, want := range map[string]string{
		"":                      "m.map:1: the header is incomplete",
		"height -1":             `m.map:1: the height is "-1"`,
		header + "..\n":         "m.map:5: the file ends after 1 of 2 rows",
		header + "..\n...\n":    "m.map:6: the row has 3 cells",
		header + "..\n.#\n":     "m.map:6: unknown terrain '#' in column 1",
		header + "..\n..\n..\n": "m.map:7: there are more than 2 rows",
	} {
		if _, err := open(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestABrokenScenarioIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"type octile":                        "s:1: this is not a Moving AI scenario",
		"version 1\n\n0 m 2 2 0 0 1 1":       "s:3: the line is not a problem",
		"version 1\n0 m 2 2 0 0 1.5 1 1":     "s:2: the line is not a problem",
		"version 1\n0 m 2049 2 0 0 1 1 1.41": "s:2: the map is 2049 x 2 tiles",
	} {
		if _, err := movingai.ParseScenario("s", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPublicProblemsStartAndEndOnOpenGround(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/maps/movingai/*.map")
	if len(paths) == 0 {
		t.Skip("the public maps are not here")
	}
	for _, path := range paths {
		m, errMap := levels.Open(path, levels.Options{})
		problems, errScenario := movingai.ReadScenario(path + ".scen")
		if errMap != nil || errScenario != nil || len(problems) < 100 {
			t.Fatalf("%s: %v, %v, %d problems", path, errMap, errScenario, len(problems))
		}
		for _, p := range problems {
			if width, height := m.Size(); p.Width != width || p.Height != height || !m.Walkable(p.From) || !m.Walkable(p.To) {
				t.Fatalf("%s: %+v does not fit the map", path, p)
			}
		}
	}
}

func FuzzScenario(f *testing.F) {
	f.Add("version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.41421\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := movingai.ParseScenario("s", []byte(text)); err != nil && !strings.HasPrefix(err.Error(), "s:") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}
