package check_test

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"testing"

	"tiptoe/game/headless/check"
	"tiptoe/levels"
)

var own = levels.Options{Seed: 1, Guards: levels.OwnGuards}

// level loads rows, separated by spaces, and any further YAML.
func level(t *testing.T, rows, more string) *levels.Level {
	t.Helper()
	l, err := levels.Parse("l.yaml", []byte("map: |\n  "+strings.ReplaceAll(rows, " ", "\n  ")+"\n"+more), nil, own)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func Example() {
	l, _ := levels.Parse("yard.yaml", []byte("map: |\n  P..E#$\nguards: [{at: [2, 0], facing: west}]"), nil, own)
	fmt.Print(check.Run(l))
	// Output:
	// yard: 6 x 1 tiles, 1 wall, 1 guard
	// Things: exit 1, loot 1
	// error: yard: the loot at [5, 0] cannot be reached: it is walled off from the player's start at [0, 0]; open a way to it
	// warning: yard: the player starts at [0, 0] in view of guard 0 at [2, 0]; move one, or turn the guard
	// 1 error, 1 warning.
}

func TestEachProblemIsFoundWithItsPlace(t *testing.T) {
	door := func(x int, key string) string { return fmt.Sprintf("- {at: [%d, 0], kind: door, key: %s}\n", x, key) }
	key := func(x int, name string) string { return fmt.Sprintf("- {at: [%d, 0], kind: key, name: %s}\n", x, name) }
	for name, c := range map[string]struct {
		rows, more string
		failed     bool
		want       []string
	}{
		"a sound level":              {"P.D$E", "", false, nil},
		"keys found in turn":         {".D.PDD$E", "things:\n" + door(1, "a") + door(4, "b") + door(5, "a") + key(2, "a") + key(0, "b"), false, nil},
		"a locked door left open":    {"PD$E", "things: [{at: [1, 0], kind: door, key: a, open: true}]", false, nil},
		"loot past touching corners": {"PE# ##$", "", true, []string{"loot at [2, 1] cannot be reached"}},
		"an exit behind a window":    {"P$=E", "", true, []string{"exit at [3, 0] cannot be reached"}},
		"a door on a dog's round":    {"P#..D.", "guards: [{kind: dog, patrol: [[2, 0], [5, 0]]}]", false, []string{"a shut one is in the way to its patrol point [5, 0]"}},
		"an open door on one":        {"P#..D.", "guards: [{kind: dog, patrol: [[2, 0], [5, 0]]}]\nthings: [{at: [4, 0], kind: door, open: true}]", false, nil},
		"one exit of two":            {"PE#E", "", false, []string{"exit at [3, 0]"}},
		"loot in a wall":             {"PE#", "things: [{at: [2, 0], kind: loot}]", true, []string{"in a solid tile"}},
		"a lamp in a wall":           {"PE#", "things: [{at: [2, 0], kind: lamp}]", false, []string{"lamp at [2, 0]"}},
		"a key behind its door": {"PED.$", "things:\n" + door(2, "a") + key(3, "a"), true,
			[]string{"loot at [4, 0] cannot be reached: it is behind a locked door", `key "a" at [3, 0] cannot be reached: it is behind its own door at [2, 0]`}},
		"keys behind each other's doors": {".DPD.", "things:\n" + door(1, "a") + door(3, "b") + key(0, "b") + key(4, "a"), true,
			[]string{`key "b" at [0, 0]`, `key "a" at [4, 0]`}},
		"a key and a door that do not match": {"P.D.", "things:\n" + door(2, "a") + key(1, "b"), false, []string{"opens no door", `needs the key "a"`}},
		"bad patrol points": {"P..#.", "guards: [patrol: [[1, 0], [3, 0], [4, 0]]]", true,
			[]string{"guard 0's patrol point [3, 0] is in a wall", "point [4, 0] is cut off"}},
		"a guard in a wall":        {"P..#", "guards: [{at: [3, 0], facing: east}]", true, []string{"l.yaml:3: guard 0 starts in a solid tile"}},
		"a sentry with a patrol":   {"P..", "guards: [{kind: sentry, patrol: [[1, 0], [2, 0]]}]", false, []string{"has a patrol"}},
		"seen through a window":    {"P=.", "guards: [{at: [2, 0], facing: west}]", false, []string{"in view of guard 0"}},
		"seen in a camera's sweep": {"P..", "guards: [{at: [2, 0], kind: camera, facing: 120}]", false, []string{"in view"}},
		"behind a shut door":       {"PD.", "guards: [{at: [2, 0], facing: west}]", false, nil},
		"behind a guard":           {"P..", "guards: [{at: [2, 0], facing: east}]", false, nil},
		"out of range":             {"P.........", "guards: [{at: [9, 0], facing: west}]", false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			report := check.Run(level(t, c.rows, c.more))
			if report.Failed != c.failed || (report.Err() != nil) != c.failed || len(report.Warnings) != len(c.want) {
				t.Fatalf("want failed=%v and %d problems:\n%v", c.failed, len(c.want), report)
			}
			for i, want := range c.want {
				if !strings.Contains(report.Warnings[i], want) {
					t.Errorf("got %q, want %q", report.Warnings[i], want)
				}
			}
		})
	}
}

func TestAFloodOfLikeProblemsIsCounted(t *testing.T) {
	report := check.Run(level(t, "P#"+strings.Repeat("$", 150), ""))
	if len(report.Warnings) != 101 || !strings.Contains(report.Warnings[100], "50 more") {
		t.Errorf("%d warnings, the last %q", len(report.Warnings), report.Warnings[len(report.Warnings)-1])
	}
}

func TestJSONHasCellsAndObjectsForTiledMapsOnly(t *testing.T) {
	l := level(t, "P#", "")
	for _, tiled := range []string{"", `"cells":0,"objects":2,`} {
		text, err := json.Marshal(check.Run(l))
		if want := `{"name":"l","width":2,"height":1,"walls":1,"guards":0,` + tiled + `"things":{},"warnings":[],"errors":[],"failed":false}`; err != nil || string(text) != want {
			t.Errorf("got %s (error: %v), want %s", text, err, want)
		}
		l.Tiled = &levels.TiledCounts{Objects: 2}
	}
}

func TestANameCannotSteerTheTerminal(t *testing.T) {
	if text := check.Run(level(t, "P", `name: "a\e[2Jb"`)).String(); !strings.HasPrefix(text, "a [2Jb: ") {
		t.Errorf("%q", text)
	}
}

func TestTheShippedLevelsHaveNoProblems(t *testing.T) {
	names := []string{"../../../examples/tiled/starter.tmx"}
	for _, entry := range levels.BuiltIn() {
		names = append(names, entry.ID)
	}
	for _, name := range names {
		l, err := levels.Open(name, own)
		if err != nil {
			t.Fatal(err)
		}
		if report := check.Run(l); len(report.Warnings) > 0 {
			t.Error(report)
		}
	}
}

func TestThePictureIsHotterWhereGuardsLookMoreOften(t *testing.T) {
	picture := check.Picture(level(t, "P.....#. ######## ........",
		"guards: [{at: [2, 0], facing: east}, {patrol: [[0, 2], [7, 2]]}]"), check.PictureOptions{})
	// Near a tile's corner, clear of the marks on it.
	red := func(x, y int) uint8 { return picture.RGBAAt(16+40*x+2, 16+40*y+2).R }
	behind, walledOff, sometimes, always := red(1, 0), red(7, 0), red(4, 2), red(4, 0)
	if behind != walledOff || behind >= sometimes || sometimes >= always {
		t.Errorf("behind %d, walled off %d, sometimes %d, always %d", behind, walledOff, sometimes, always)
	}
	if onPatrol := image.Pt(16+40*4, 16+40*2+20); picture.RGBAAt(onPatrol.X, onPatrol.Y).G <= picture.RGBAAt(onPatrol.X, onPatrol.Y-10).G {
		t.Error("the patrol is not drawn")
	}
}

func BenchmarkCity(b *testing.B) {
	l, err := levels.Open("city", own)
	if err != nil {
		b.Fatal(err)
	}
	b.Run("Run", func(b *testing.B) {
		for b.Loop() {
			check.Run(l)
		}
	})
	b.Run("Picture", func(b *testing.B) {
		for b.Loop() {
			check.Picture(l, check.PictureOptions{})
		}
	})
}
