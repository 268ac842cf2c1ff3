package levels_test

import (
	"encoding/json"
	"fmt"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels"
)

const (
	corridor  = "map: P...........\n"
	cookKinds = `kinds:
  chef: {like: Cook, speed: 2, with: {Kitchen: oven, hat: true}}
  cook:
    like: patroller
    tree: cook.tree.yaml
    sight: {range: 5}
    hearing: 6
    speed: 0.9
    side: civilians
    carries: []
    look: {figure: civilian, color: "#d9a066"}
    with: {kitchen: stove, laps: 1}
  statue:
`
)

func TestTheBuiltInKindsKeepTheirOrderAndTraits(t *testing.T) {
	var got []string
	for _, k := range levels.BuiltInKinds().Guards {
		got = append(got, fmt.Sprintln(k.Kind, k.Tree, k.OwnTree, k.Sweep, k.Hearing, k.Speed, k.Side, k.Look.Figure, k.Walks, k.Patrols, k.Operates, k.Armed, k.Nose))
	}
	same(t, "kinds", strings.Join(got, ""), `patroller guard.tree.yaml false 0 8 1 garrison guard true true true true false
sentry sentry.tree.yaml false 0 8 1 garrison sentry true false true true false
camera camera.tree.yaml false 90 0 1 garrison camera false false false false false
dog dog.tree.yaml false 0 8 1 garrison dog true true false false true
captive captive.tree.yaml false 0 0 1 civilians civilian true false false false false
`)
}

func TestAKindTakesWhatItLeavesOutFromTheOneItIsLike(t *testing.T) {
	level := folder{"cook.tree.yaml": "tree: patrol", "l.yaml": corridor + cookKinds + `guards:
  - {at: [3, 0], kind: CHEF, with: {laps: 3, desk: [9, 0]}}
  - {at: [4, 0], kind: camera}
  - crowd: |
      {kind: statue, at: [11, 0], name: Old Tom}
`}.load(t, "l.yaml")
	want := *level.Kinds.Guard(levels.Patroller)
	want.Kind, want.Like, want.Spellings, want.Tree, want.OwnTree = "chef", "cook", nil, "cook.tree.yaml", true
	want.Sight.Range, want.Hearing, want.Speed, want.Side, want.Armed = 5, 6, 2, levels.Civilians, false
	want.Look = levels.Look{Figure: levels.CivilianFigure, Color: color.RGBA{0xd9, 0xa0, 0x66, 255}}
	want.With = []levels.Setting{{Fact: "Kitchen", Value: "oven", Where: "l.yaml:3"}, {Fact: "laps", Value: "1", Where: "l.yaml:13"}, {Fact: "hat", Value: "true", Where: "l.yaml:3"}}
	chef := level.Kinds.Guard("chef")
	same(t, "the chef's facts", chef.Settings(&level.Guards[0]),
		[]levels.Setting{want.With[0], {Fact: "laps", Value: "3", Where: "l.yaml:16"}, want.With[2], {Fact: "desk", Value: "[9, 0]", Where: "l.yaml:16"}})
	same(t, "chef", *chef, want)
	same(t, "the cook's kitchen", level.Kinds.Guard("cook").With[0].Value, "stove")
	same(t, "what a bare kind is like", level.Kinds.Guard("statue").Like, levels.Sentry)
	same(t, "the operator, who cannot be a civilian", level.Guards[level.Guards[1].Operator].Name, "Old Tom")
	same(t, "the number of built-in kinds", len(levels.BuiltInKinds().Guards), 5)
	loadsBack(t, level, own)
}

func TestAKindsFileIsWatchedNamesTreesFromItsFolderAndIsSavedInTheLevel(t *testing.T) {
	files := folder{
		"staff/house.kinds.yaml": cookKinds, "staff/cook.tree.yaml": "tree: patrol",
		"l.yaml": corridor + "kinds: staff/house.kinds.yaml\nclock: {start: 08:05, day: 90s}\nguards: [{at: [3, 0], kind: cook}]",
		"l.tmx": tmx(12, 1, `<properties><property name="kinds" type="file" value="staff\house.kinds.yaml"/>
			<property name="clock_start" value="8:05"/><property name="clock_day" value="90s"/></properties>`+objects("", `<object type="Cook"/>`)),
	}
	for _, name := range []string{"l.yaml", "l.tmx"} {
		level := files.load(t, name)
		same(t, "files", level.Files, []string{name, "staff/house.kinds.yaml", "staff/cook.tree.yaml"})
		same(t, "tree", level.Kinds.Guard(level.Guards[0].Kind).Tree, "staff/cook.tree.yaml")
		same(t, "place", level.Kinds.Guard("cook").With[0].Where, "staff/house.kinds.yaml:12")
		same(t, "clock", level.Clock, levels.Clock{Start: 485, Day: 90 * fact.Second})
		loadsBack(t, level, own)
	}
	files["staff/house.kinds.yaml"] = "kinds:\n  cook: {speed: 9}"
	_, err := files.open("l.yaml", own)
	mentions(t, err, `staff/house.kinds.yaml:2: speed is "9"; write a number from 0.2 to 3`)
	_, err = files.open("staff/house.kinds.yaml", own)
	mentions(t, err, "this is a kinds file")
}

func TestAMistakeInAKindAFactOrTheClockHasItsLineAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"kinds: {dog: {speed: 2}}":                  `the word "dog" for a kind is taken; choose another, and start from that kind with "like: dog"`,
		"kinds: {a b: {}, A_b: {}}":                 `the word "A_b" for a kind is taken`,
		"kinds: {lamp: {}}":                         `the word "lamp" for a kind is taken`,
		"kinds: {'a}': {}}":                         `"a}" cannot be the word`,
		"kinds: {a: {like: b}, b: {like: a}}":       `from the kind "a", "like" leads round in a circle`,
		"kinds: {a: {like: sentri}}":                `unknown kind of guard "sentri"; did you mean "sentry"?`,
		"kinds: {a: {side: civilian}}":              `unknown side "civilian"; did you mean "civilians"?`,
		"kinds: {a: {look: {color: red}}}":          `color is "red"; write a colour`,
		"kinds: {a: {carries: [sword]}}":            `unknown thing to carry "sword"`,
		"kinds: {a: {sweep: 10}}":                   `the kind "a" walks, and only a camera has a sweep`,
		"kinds: {a: {walks: false}}":                `the kind "a" does not walk`,
		"kinds: {a: {tree: gone.tree.yaml}}":        `cannot read the tree`,
		"kinds: [a]":                                `kinds is a list`,
		"kinds: gone.kinds.yaml":                    `cannot read the kinds`,
		"guards: [{at: [1, 0], with: {a: [1, 5]}}]": `[1, 5] is outside the map`,
		"guards: [{at: [1, 0], with: {a: }}]":       `a is nothing; write a number`,
		"guards: [{at: [1, 0], with: [a]}]":         `with is a list`,
		"things: [{at: [1, 0], kind: spot}]":        `the spot has no name`,
		"clock: {start: '24:00'}":                   `start is "24:00"; write a time of day`,
		"clock: {day: 0}":                           `day is "0"; write how long a day takes`,
	} {
		refused(t, "l.yaml", corridor+text, "l.yaml:2: "+want)
	}
}

func TestTiledObjectsGiveNamesAndFacts(t *testing.T) {
	inXML := load(t, "l.tmx", tmx(12, 1, objects("", `
		<object id="1" name="Porter" type="sentry" x="15" y="5"/>
		<object id="2" name="dog" x="25" y="5"/>
		<object id="3" name="stove" type="spot" x="35" y="5"/>
		<object id="4" name="ignored" type="guard" x="45" y="5"><properties>
			<property name="name" value="Runner"/>
			<property name="with" type="class"><properties><property name="desk" value="[9,0]"/><property name="laps" type="int" value="3"/></properties></property>
			<property name="with.boss" type="object" value="1"/><property name="With.pet" type="object" value="2"/>
			<property name="with.kitchen" type="object" value="3"/><property name="with.unset" type="object" value="0"/>
		</properties></object>`)))
	inJSON := load(t, "l.tmj", tmj(12, 1, `{"type": "objectgroup", "objects": [
		{"id": 1, "name": "Porter", "type": "sentry", "x": 15, "y": 5}, {"id": 2, "name": "dog", "x": 25, "y": 5},
		{"id": 3, "name": "stove", "type": "spot", "x": 35, "y": 5},
		{"id": 4, "name": "Runner", "type": "guard", "x": 45, "y": 5, "properties": [
			{"name": "with", "type": "class", "value": {"desk": "[9,0]"}}, {"name": "with", "value": "{laps: 3}"},
			{"name": "with.boss", "type": "object", "value": 1}, {"name": "with.pet", "type": "object", "value": 2},
			{"name": "with.kitchen", "type": "object", "value": 3}]}]}`))
	for _, level := range []*levels.Level{inXML, inJSON} {
		g := level.Guards
		same(t, "names", []string{g[0].Name, g[1].Name, g[2].Name, level.Things[0].Name}, []string{"Porter", "", "Runner", "stove"})
		stored, _ := json.Marshal(g[2].With)
		same(t, "facts", string(stored), `[{"Fact":"desk","Value":"[9, 0]"},{"Fact":"laps","Value":"3"},{"Fact":"boss","Value":"Porter"},`+
			`{"Fact":"pet","Value":"[2, 0]"},{"Fact":"kitchen","Value":"stove"}]`)
		if where, warnings := g[2].With[0].Where, strings.Join(level.Warnings, ""); !strings.HasSuffix(where, "object 4") || strings.Contains(warnings, "ignored") {
			t.Errorf("the place is %q, and the warnings %q", where, warnings)
		}
		loadsBack(t, level, own)
	}
}

func TestALevelWithNoNamesKindsOrClockStoresNone(t *testing.T) {
	level := load(t, "l.yaml", "map: P.\nguards: [{at: [1, 0], patrol: [], facing: west}]")
	same(t, "text", string(levels.Marshal(level)), "version: 1\nname: l\nmap: |\n  P.\nguards:\n  - {at: [1, 0], facing: west, patrol: []}\n")
	same(t, "clock", level.Clock, levels.Clock{Start: 20 * 60, Day: 24 * 60 * fact.Second})
	if stored, _ := json.Marshal(level.Guards[0]); !strings.HasSuffix(string(stored), `"Tree":""}`) {
		t.Errorf("the guard is stored as %s", stored)
	}
}

func TestALevelInsideAnotherFileHasItsLinesAndItsFolder(t *testing.T) {
	inline := func(guard string) (*levels.Level, error) {
		text := "seeds: 2\nlevel:\n  map: |\n    P..\n    # .\n  guards: [" + guard + "]\nsteps: []"
		file := filepath.Join(folder{"a.test.yaml": text, "a.tree.yaml": "tree: patrol"}.write(t), "a.test.yaml")
		root, _ := yamldoc.Parse(file, []byte(text))
		return levels.OpenNode(file, root.Get("level"), own)
	}
	level, err := inline("{at: [2, 1], tree: a.tree.yaml}")
	if err != nil {
		t.Fatal(err)
	}
	same(t, "tree", level.Trees[0].Text, "tree: patrol")
	_, err = inline("{at: [3, 1]}")
	mentions(t, err, "a.test.yaml:6: [3, 1] is outside")
	for name, want := range map[string]bool{"a.test.yaml": false, "a.Kinds.yml": false, "test.yaml": true, "kinds.yaml": true} {
		same(t, name, levels.IsLevelFile(name), want)
	}
}
