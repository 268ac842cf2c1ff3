package check_test

import (
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/ai/geom"
	"tiptoe/game/headless/check"
	"tiptoe/levels"
)

var extended = levels.Options{
	Seed: 1, Guards: levels.OwnGuards,
	Things: []levels.ThingType{{
		Kind: "wind_harp", Spellings: []string{"harp"}, Symbol: '~', Reach: levels.ReachAll,
		Mark: levels.Mark{Letter: "~", Color: color.RGBA{1, 2, 3, 255}}, Defaults: levels.Thing{Radius: 2, Open: true},
		Properties: []levels.Property{
			{Key: "tune", Field: levels.NameField}, {Key: "words", Field: levels.TextField}, {Key: "plays", Field: levels.OpenField},
			{Key: "reach", Field: levels.RadiusField, Min: 1, Max: 9}, {Key: "facing", Field: levels.FacingField},
		},
	}},
	GuardTypes: []levels.GuardType{{Kind: "goose", Sight: levels.Sight{Range: 1, Angle: 300}, Walks: true, Patrols: true, Color: color.RGBA{3, 2, 1, 255}}},
}

// inEachFormat loads a level with a walled-off entry at [3, 0], and wants it the same once saved.
func inEachFormat(t *testing.T, list, kind string, values map[string]string, test func(*levels.Level)) {
	t.Helper()
	var keys, properties string
	for key, value := range values {
		keys += fmt.Sprintf(", %s: %s", key, value)
		properties += fmt.Sprintf(`<property name=%q value=%q/>`, key, value)
	}
	files := fstest.MapFS{
		"l.yaml": {Data: fmt.Appendf(nil, "map: P.#..\n%s: [{at: [3, 0], kind: %s%s}]", list, kind, keys)},
		"l.tmx": {Data: fmt.Appendf(nil, `<map width="5" height="1" tilewidth="1" tileheight="1"><objectgroup><object type="player"/>
			<object type="wall" x="2" width="1" height="1"/><object type=%q x="3"><properties>%s</properties></object></objectgroup></map>`, kind, properties)},
	}
	for name := range files {
		l, err := levels.OpenFS(files, name, extended)
		if err != nil || len(l.Warnings) > 0 {
			t.Fatalf("%s in %s: %v, %+v", kind, name, err, l)
		}
		test(l)
		back, err := levels.Parse("l.yaml", levels.Marshal(l), nil, extended)
		if err != nil || !slices.Equal(back.Things, l.Things) || !slices.Equal(back.Tiles, l.Tiles) || !reflect.DeepEqual(back.Guards, l.Guards) {
			t.Errorf("%s from %s loads back differently (error: %v):\n%s", kind, name, err, levels.Marshal(l))
		}
	}
}

// showsOnTile reports whether the picture has a colour on the tile [3, 0].
func showsOnTile(l *levels.Level, ink color.RGBA) bool {
	picture := check.Picture(l, check.PictureOptions{})
	for i := range 40 * 40 {
		if picture.RGBAAt(16+3*40+i%40, 16+i/40) == ink {
			return true
		}
	}
	return false
}

// unusual returns a thing with every property changed, and the values that say so in a file.
func unusual(kind *levels.ThingType) (levels.Thing, map[string]string) {
	thing, values := kind.New(geom.C(3, 0)), map[string]string{}
	for _, p := range kind.Properties {
		switch p.Field {
		case levels.NameField:
			thing.Name, values[p.Key] = "red", "red"
		case levels.TextField:
			thing.Text, values[p.Key] = "Who goes there?", "Who goes there?"
		case levels.RadiusField:
			thing.Radius, values[p.Key] = p.Max, fmt.Sprint(p.Max)
		case levels.OpenField:
			thing.Open, values[p.Key] = !thing.Open, fmt.Sprint(!thing.Open)
		case levels.FacingField:
			thing.Facing, values[p.Key] = 270, "north"
		}
	}
	return thing, values
}

func TestEveryKindOfThingLoadsSavesChecksAndIsDrawn(t *testing.T) {
	for _, kind := range append(levels.BuiltInKinds().Things, extended.Things...) {
		want, values := unusual(&kind)
		inEachFormat(t, "things", string(kind.Kind), values, func(l *levels.Level) {
			if !slices.Equal(l.Things, []levels.Thing{want}) || l.Tile(want.At) != kind.Tile {
				t.Fatalf("got %+v, want %+v", l.Things, want)
			}
			report := check.Run(l)
			if !strings.Contains(report.String(), fmt.Sprintf("Things: %s 1", kind.Kind)) || report.Failed != (kind.Reach != levels.ReachNone) {
				t.Errorf("%s, walled off: %v", kind.Kind, report)
			}
			shut := *l // An open door is only a tile.
			shut.Things = []levels.Thing{want}
			if shut.Things[0].Open = false; !showsOnTile(&shut, kind.Mark.Color) {
				t.Errorf("%s is not in the picture", kind.Kind)
			}
		})
		if kind.Symbol != 0 {
			l, err := levels.OpenFS(fstest.MapFS{"l.txt": {Data: []byte{'P', kind.Symbol}}}, "l.txt", extended)
			if err != nil || !slices.Equal(l.Things, []levels.Thing{kind.New(geom.C(1, 0))}) || strings.Contains(string(levels.Marshal(l)), "things") {
				t.Errorf("%s is not read from and saved as its symbol (error: %v)", kind.Kind, err)
			}
		}
	}
}

func TestEveryKindOfGuardLoadsSavesAndIsDrawn(t *testing.T) {
	for _, kind := range append(levels.BuiltInKinds().Guards, extended.GuardTypes...) {
		inEachFormat(t, "guards", string(kind.Kind), nil, func(l *levels.Level) {
			g := l.Guards[0]
			if g.Kind != kind.Kind || g.Sight != kind.Sight || g.Sweep != kind.Sweep || len(g.Patrol) > 0 != kind.Patrols {
				t.Errorf("a %s is %+v", kind.Kind, g)
			}
			if report := check.Run(l); len(report.Warnings) > 0 || !showsOnTile(l, kind.Color) {
				t.Errorf("a %s has a problem or is not in the picture: %v", kind.Kind, report)
			}
		})
	}
}

func TestALevelsOwnKindIsCheckedByItsTraits(t *testing.T) {
	const text = `map: P........
kinds: {runner: {tree: r.tree.yaml}, statue: {}, friend: {side: intruders}}
guards:
  - {kind: runner, patrol: [[5, 0], [8, 0]]}
  - {kind: statue, patrol: [[6, 0], [8, 0]]}
  - {kind: friend, at: [1, 0], facing: west}`
	l, err := levels.Parse("l.yaml", []byte(text), []levels.TreeFile{{Name: "r.tree.yaml"}}, own)
	if err != nil {
		t.Fatal(err)
	}
	if got := check.Run(l).Warnings; len(got) != 1 || !strings.Contains(got[0], "is a statue, which stands") {
		t.Errorf("the warnings are %q", got)
	}
}
