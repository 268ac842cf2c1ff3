package levels_test

import (
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels"
	"tiptoe/world"
)

var (
	anyText   = rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("aN1 #:-,[]{}'\"\\|>&*!~\n\t?%@`"))), rapid.SampledFrom([]string{"null", "true", "No", "a - b", "e1"}))
	anyName   = rapid.Map(anyText, yamldoc.Name)
	anyFacing = rapid.OneOf(rapid.Float32Range(0, 359), rapid.SampledFrom([]float32{0, 45, 90, 270}))
)

func drawLevel(t *rapid.T) *levels.Level {
	l := &levels.Level{
		Name: anyText.Draw(t, "name"), Brief: anyText.Draw(t, "brief"),
		Ambient: rapid.Float32Range(0, 1).Draw(t, "ambient"), Coins: rapid.IntRange(0, 9).Draw(t, "coins"),
		Width: rapid.IntRange(1, 7).Draw(t, "width"), Height: rapid.IntRange(1, 7).Draw(t, "height"),
		Trees: []levels.TreeFile{{Name: "my trees/é.tree.yaml", Text: "x"}}, Kinds: levels.BuiltInKinds(),
	}
	anyCell := rapid.Map(rapid.IntRange(0, l.Width*l.Height-1), l.Cell)
	l.Clock = levels.Clock{Start: rapid.IntRange(0, 24*60-1).Draw(t, "start"), Day: fact.Tick(rapid.IntRange(60, 24*3600*60).Draw(t, "day"))}
	for i := range rapid.IntRange(0, 3).Draw(t, "kinds") {
		l.Kinds.Guards = append(l.Kinds.Guards, drawKind(t, fmt.Sprint("Kind é-", i), l.Kinds, anyCell))
	}
	var walkable []geom.Cell
	for i := range l.Width * l.Height {
		tile := world.Floor
		if i > 0 {
			tile = world.Tile(rapid.IntRange(0, int(world.Cover)).Draw(t, "tile"))
		}
		if l.Tiles = append(l.Tiles, tile); tile.Walkable() {
			walkable = append(walkable, l.Cell(i))
		}
		l.Things = append(l.Things, drawThings(t, l.Cell(i), tile)...)
	}
	drawDecor(t, l)
	l.Player = rapid.SampledFrom(walkable).Draw(t, "player")
	var operators []int
	for i := range rapid.IntRange(0, len(walkable)-1).Draw(t, "guards") {
		g := drawGuard(t, l.Kinds, rapid.SampledFrom(walkable).Draw(t, "at"), anyCell)
		if l.Guards = append(l.Guards, g); l.Kinds.Guard(g.Kind).CanOperate() {
			operators = append(operators, i)
		}
	}
	for i := range l.Guards {
		if !l.Kinds.Guard(l.Guards[i].Kind).Walks {
			l.Guards[i].Operator = rapid.SampledFrom(append(operators, -1)).Draw(t, "operator")
		}
	}
	return l
}

func drawThings(t *rapid.T, at geom.Cell, tile world.Tile) (things []levels.Thing) {
	keyName := rapid.Map(anyName, func(name string) string { return strings.ToLower(name) + "k" })
	if tile == world.Door {
		name := rapid.OneOf(rapid.Just(""), keyName).Draw(t, "key")
		things = append(things, levels.Thing{Kind: levels.Door, At: at, Name: name, Open: rapid.Bool().Draw(t, "open")})
	}
	for range rapid.IntRange(0, 2).Draw(t, "things") {
		thing := new(rapid.SampledFrom(levels.BuiltInKinds().Things).Draw(t, "kind")).New(at)
		switch thing.Kind {
		case levels.Door:
			continue
		case levels.Key, levels.OrderBoard:
			thing.Name = keyName.Draw(t, "name")
		case levels.Spot:
			thing.Name, thing.Facing = keyName.Draw(t, "name"), anyFacing.Draw(t, "facing")
		case levels.Sign:
			thing.Text = anyText.Draw(t, "text")
		case levels.Lamp:
			thing.Radius = rapid.OneOf(rapid.Just(thing.Radius), rapid.Float32Range(0, 20)).Draw(t, "radius")
		}
		things = append(things, thing)
	}
	slices.SortStableFunc(things, levels.BuiltInKinds().CompareThings)
	return things
}

func drawWith(t *rapid.T, with []levels.Setting, anyCell *rapid.Generator[geom.Cell]) []levels.Setting {
	text := anyName.Filter(func(text string) bool { return text != "" && text[0] != '[' && len(text) < 100 })
	value := rapid.OneOf(text, rapid.Map(anyCell, geom.Cell.String), rapid.SampledFrom([]string{"3", "-0.5", "2s", "08:00"}))
	for range rapid.IntRange(0, 2).Draw(t, "facts") {
		with = levels.Setting{Fact: text.Draw(t, "fact"), Value: value.Draw(t, "value")}.Into(with)
	}
	return with
}

func drawKind(t *rapid.T, word string, kinds levels.Kinds, anyCell *rapid.Generator[geom.Cell]) levels.GuardType {
	k := rapid.SampledFrom(kinds.Guards).Draw(t, "like")
	k.Kind, k.Like, k.Spellings = levels.GuardKind(word), k.Kind, nil
	anyColor := rapid.Map(rapid.Byte(), func(b byte) color.RGBA { return color.RGBA{b, 0, 7, 255} })
	for _, change := range []func(){
		func() { k.Help, k.Spellings = anyText.Draw(t, "help"), []string{"other " + word} },
		func() { k.Tree, k.OwnTree = "my trees/é.tree.yaml", true },
		func() {
			k.Sight.Angle, k.Hearing = anyFacing.Draw(t, "angle"), rapid.Float32Range(0, 256).Draw(t, "hearing")
		},
		func() { k.Speed, k.Side = rapid.Float32Range(0.2, 3).Draw(t, "speed"), levels.Civilians },
		func() { k.Armed, k.Nose, k.StoppedByDoors = !k.Armed, !k.Nose, !k.StoppedByDoors },
		func() { k.Walks, k.Patrols, k.Operates, k.Sweep = false, false, false, 45 },
		func() { k.Look.Figure = rapid.SampledFrom(levels.Figures()).Draw(t, "figure") },
		func() { k.Look.Costume = rapid.SampledFrom(levels.Costumes()).Draw(t, "costume") },
		func() { k.Look.Color, k.Color = anyColor.Draw(t, "color"), anyColor.Draw(t, "mark") },
		func() { k.With = drawWith(t, slices.Clone(k.With), anyCell) },
	} {
		if rapid.Bool().Draw(t, "changes") {
			change()
		}
	}
	return k
}

func drawGuard(t *rapid.T, kinds levels.Kinds, at geom.Cell, anyCell *rapid.Generator[geom.Cell]) levels.Guard {
	g := new(rapid.SampledFrom(kinds.Guards).Draw(t, "kind")).New(at)
	g.Facing = anyFacing.Draw(t, "facing")
	if rapid.Bool().Draw(t, "unusual") {
		g.Sight = levels.Sight{Range: rapid.Float32Range(0, 30).Draw(t, "range"), Angle: anyFacing.Draw(t, "angle")}
		g.Name, g.With = anyName.Draw(t, "name"), drawWith(t, nil, anyCell)
		g.Tree = "my trees/é.tree.yaml"
		if !kinds.Guard(g.Kind).Walks {
			g.Sweep = anyFacing.Draw(t, "sweep")
		}
	}
	for range rapid.IntRange(0, 3).Draw(t, "stops") {
		stop := levels.Stop{At: anyCell.Draw(t, "stop"), Wait: fact.Tick(rapid.IntRange(0, 9000).Draw(t, "wait"))}
		if stop.Turns = rapid.Bool().Draw(t, "turns"); stop.Turns {
			stop.Facing = anyFacing.Draw(t, "facing")
		}
		g.Patrol = append(g.Patrol, stop)
	}
	return g
}

func TestAnyLevelLoadsBackAsItWasSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := drawLevel(t)
		text := levels.Marshal(level)
		back, err := levels.Parse("saved.yaml", text, level.Trees, own)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if !reflect.DeepEqual(description(back), description(level)) {
			t.Fatalf("saved\n%#v\nloaded\n%#v\nfrom\n%s", level, back, text)
		}
	})
}

func TestACrowdIsSavedOneGuardALineAndKeepsItsOrder(t *testing.T) {
	level := open(t, "city", levels.Options{Seed: 3, Guards: 1500})
	level.Guards[700] = levels.NewGuard(levels.Sentry, level.Guards[700].At)
	text := levels.Marshal(level)
	if _, crowd, _ := strings.Cut(string(text), "crowd: |\n"); !strings.Contains(strings.Split(crowd, "\n")[700], "kind: sentry") {
		t.Error("the sentry is not on its own line of the crowd")
	}
	back, err := levels.Parse("city.yaml", text, nil, own)
	if err != nil || !reflect.DeepEqual(description(back), description(level)) {
		t.Errorf("the city loads back differently (error: %v)", err)
	}
}

func TestEveryBuiltInLevelLoadsBackAsItWasSaved(t *testing.T) {
	for _, entry := range levels.BuiltIn() {
		loadsBack(t, open(t, entry.ID, own), own)
	}
}

func loadsBack(t *testing.T, level *levels.Level, options levels.Options) {
	t.Helper()
	back, err := levels.Parse("saved.yaml", levels.Marshal(level), level.Trees, options)
	if err != nil || !reflect.DeepEqual(description(back), description(level)) {
		t.Errorf("%s loads back differently (error: %.500v)", level.Name, err)
	}
}

func TestAFewVeryLongPatrolsLoadBack(t *testing.T) {
	for _, point := range []string{"7,3+1s 2,4+1s ", "7,3+1s@north 2,4@12.5 "} {
		text := "map: |\n" + strings.Repeat("  "+field(100, 1), 100) + "guards:\n- crowd: |\n" + strings.Repeat("    "+strings.Repeat(point, 250)+"\n", 900)
		level := load(t, "l.yaml", text)
		same(t, "stops", len(level.Guards[899].Patrol), 500)
		loadsBack(t, level, own)
	}
}

func TestMoreLockedDoorsThanYAMLHasValuesLoadBack(t *testing.T) {
	level := load(t, "l.tmx", tmx(600, 600, objects("", `<object type="lamp"><properties><property name="radius" value="2"/></properties></object>
		<object type="door" y="10" width="6000" height="5990"><properties><property name="key" value="it's {red}"/></properties></object>`)))
	same(t, "things", len(level.Things), 1+600*599)
	loadsBack(t, level, own)
}

func TestALevelTooLargeToReadBackLoadsButCannotBeSaved(t *testing.T) {
	signs := func(letter string, count int) *levels.Level {
		return folder{
			"t.tx":  `<template><object><text>` + strings.Repeat(letter, 1<<20) + `</text></object></template>`,
			"l.tmx": tmx(1, 1, objects("", strings.Repeat(`<object type="sign" template="t.tx"/>`, count))),
		}.load(t, "l.tmx")
	}
	mentions(t, levels.CheckSavable(signs("#", 65)), "64 MiB")
	same(t, "the error within the limit", levels.CheckSavable(signs("#", 10)), nil)
}
