package editor_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

// Release 0.1.0 wrote these files from its Edit tab. Never change them.
const savedByFirstRelease = "testdata/saved-by-0.1.0/house.yaml"

func TestALevelSavedByTheFirstReleaseHasItsMapAndThings(t *testing.T) {
	level := load(savedByFirstRelease)
	if level.Name != "Counting House" || level.Brief != "One camera, one dog, one key: café rules." ||
		level.Ambient != 0.4 || level.Coins != 5 || level.Player != geom.C(1, 1) || len(level.Mistakes) > 0 {
		t.Errorf("it loads as %+v", level)
	}
	var tiles strings.Builder
	for row := range slices.Chunk(level.Tiles, level.Width) {
		tiles.WriteByte('\n')
		for _, tile := range row {
			tiles.WriteByte(map[world.Tile]byte{world.Floor: '.', world.Wall: '#', world.Door: 'D', world.Window: '=', world.Cover: 'c'}[tile])
		}
	}
	if tiles.String() != `
##################
#...#.........#..#
#...D.........D..#
#.c.=....cc...#..#
#...#.....=...####
#...#.....#.c.D..#
#...#.....#......#
#.################` {
		t.Errorf("the tiles are%s", &tiles)
	}
	things := []levels.Thing{
		{Kind: levels.Sign, At: geom.C(2, 1), Text: `Quiet, please: "no" #running.`},
		{Kind: levels.Lamp, At: geom.C(11, 1), Radius: 7},
		{Kind: levels.Loot, At: geom.C(16, 1)},
		{Kind: levels.Door, At: geom.C(4, 2), Open: true},
		{Kind: levels.Door, At: geom.C(14, 2), Name: "brass"},
		{Kind: levels.Coin, At: geom.C(3, 3)},
		{Kind: levels.Key, At: geom.C(5, 3), Name: "brass"},
		{Kind: levels.HidingPlace, At: geom.C(1, 5)},
		{Kind: levels.Lamp, At: geom.C(2, 5), Radius: 5},
		{Kind: levels.Door, At: geom.C(14, 5)},
		{Kind: levels.Armory, At: geom.C(6, 6)},
		{Kind: levels.AlarmPanel, At: geom.C(14, 6)},
		{Kind: levels.Exit, At: geom.C(1, 7)},
	}
	if !slices.Equal(level.Things, things) {
		t.Errorf("the things are\n%+v\nwant\n%+v", level.Things, things)
	}
}

func TestALevelSavedByTheFirstReleaseHasItsGuardsAndTrees(t *testing.T) {
	level, usual := load(savedByFirstRelease), levels.Sight{Range: 8, Angle: 90}
	guards := []levels.Guard{
		{
			Kind: levels.Patroller, At: geom.C(6, 1), Sight: usual, Operator: -1, Tree: "minds/tired.tree.yaml",
			Patrol: []levels.Stop{{At: geom.C(6, 1)}, {At: geom.C(12, 1), Wait: 120, Facing: 90, Turns: true}, {At: geom.C(12, 3)}},
		},
		{Kind: levels.Sentry, At: geom.C(13, 1), Facing: 90, Sight: levels.Sight{Range: 6, Angle: 120}, Operator: -1, Tree: "lazy.tree.yaml"},
		{Kind: levels.Camera, At: geom.C(16, 3), Facing: 225, Sight: levels.Sight{Range: 9, Angle: 50}, Sweep: 60, Operator: 1},
		{
			Kind: levels.Dog, At: geom.C(7, 3), Facing: 90, Sight: levels.Sight{Range: 5, Angle: 120}, Operator: -1,
			Patrol: []levels.Stop{{At: geom.C(7, 3)}, {At: geom.C(7, 5)}},
		},
		{
			Kind: levels.Patroller, At: geom.C(16, 5), Sight: usual, Operator: -1,
			Patrol: []levels.Stop{{At: geom.C(16, 5), Wait: 60}, {At: geom.C(5, 2), Wait: 30}, {At: geom.C(16, 5)}, {At: geom.C(9, 1), Wait: 30}},
		},
	}
	if !reflect.DeepEqual(level.Guards, guards) {
		t.Errorf("the guards are\n%+v\nwant\n%+v", level.Guards, guards)
	}
	trees := map[string]string{}
	for _, tree := range level.Trees {
		trees[tree.Name] = tree.Text
	}
	if !reflect.DeepEqual(trees, map[string]string{
		"lazy.tree.yaml": "# Rests all day.\nversion: 1\nname: lazy\ninclude: guard.tree.yaml\n\nsubtrees:\n  duty: rest\n",
		"minds/tired.tree.yaml": "version: 1\nname: tired\ninclude: ../lazy.tree.yaml\n\nsubtrees:\n  duty:\n    select:\n" +
			"      - when: walked_polled(12)\n        do: rest\n      - race: [patrol, count_steps]\n",
	}) {
		t.Errorf("the trees are %q", trees)
	}
}

func TestALevelSavedByTheFirstReleaseRunsItsOwnTrees(t *testing.T) {
	r := open(savedByFirstRelease)
	r.wait(120)
	for number, want := range [][]string{{"patrol", "count_steps"}, {"rest"}} {
		guard, _ := r.match.Guards.View(number)
		var doing []string
		for _, task := range r.match.Trees.Tasks(guard.ID) {
			doing = append(doing, task.Name)
		}
		if walked := guard.Place.Cell() != r.match.Origin().Guards[number].At; !slices.Equal(doing, want) || walked != (number == 0) {
			t.Errorf("guard %d is at %v and does %v, want %v", number, guard.Place, doing, want)
		}
	}
}
