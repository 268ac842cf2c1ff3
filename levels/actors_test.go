package levels_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/levels"
	"tiptoe/world"
)

func withGuards(t *testing.T, name, text string, guards int) *levels.Level {
	t.Helper()
	level, err := folder{name: text}.open(name, levels.Options{Seed: 1, Guards: guards})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// checkPatrols wants each guard on a tile of its own with a loop that it can
// walk, and returns the share of legs that are not from 8 to 30 tiles long.
func checkPatrols(t *testing.T, level *levels.Level) float64 {
	t.Helper()
	grid, taken := route.NewGrid(level), map[geom.Cell]bool{level.Player: true}
	legs, odd := 0, 0
	for i, g := range level.Guards {
		if taken[g.At] || len(g.Patrol) < 3 || len(g.Patrol) > 6 || g.Patrol[0].At != g.At {
			t.Fatalf("guard %d shares a tile or has a bad patrol: %+v", i, g)
		}
		taken[g.At] = true
		var walking, waiting float64
		for j, stop := range g.Patrol {
			_, length, ok := grid.Find(stop.At, g.Patrol[(j+1)%len(g.Patrol)].At, nil)
			if !ok || length == 0 {
				t.Fatalf("guard %d cannot walk on from %v", i, stop.At)
			}
			if legs++; length < 8 || length > 30 {
				odd++
			}
			walking, waiting = walking+length/2.5, waiting+float64(stop.Wait)/60
		}
		if walking < 3*waiting {
			t.Fatalf("guard %d walks for %.1f s and waits for %.1f s", i, walking, waiting)
		}
	}
	return float64(odd) / float64(legs)
}

func TestGeneratedLegsAreFrom8To30TilesWhereThereIsRoom(t *testing.T) {
	for name, level := range map[string]*levels.Level{
		"field": withGuards(t, "l.txt", field(60, 60), 200),
		"hall":  withGuards(t, "l.txt", field(40, 2), 10),
		"city":  open(t, "city", levels.Options{Seed: 2, Guards: 1000}),
	} {
		if odd := checkPatrols(t, level); odd > 0 {
			t.Errorf("%s: %.2f%% of legs are too short or too long", name, 100*odd)
		}
	}
}

func TestGuardsPatrolEvenWhereThereIsNoRoom(t *testing.T) {
	for _, text := range []string{"P.G\n", "P#G.\n", "P.#\n#.#\n#G.\n"} {
		checkPatrols(t, load(t, "l.txt", text))
	}
	same(t, "a walled-in guard's patrol", load(t, "l.txt", "P#G\n").Guards[0].Patrol, nil)
}

func TestAskingForGuardsKeepsTheFirstAndGeneratesTheRest(t *testing.T) {
	all := load(t, "l.yaml", gatehouse).Guards
	same(t, "none", len(withGuards(t, "l.yaml", gatehouse, 0).Guards), 0)
	same(t, "the first two", withGuards(t, "l.yaml", gatehouse, 2).Guards, all[:2])
	more := withGuards(t, "l.yaml", gatehouse, 9).Guards
	same(t, "count", len(more), 9)
	same(t, "the level's own", more[:3], all)
}

func TestTheFloorHoldsOneGuardATileAndNoMore(t *testing.T) {
	checkPatrols(t, withGuards(t, "l.txt", "P.D..\n", 4))
	_, err := folder{"l.txt": "P.D..\n"}.open("l.txt", levels.Options{Guards: 5})
	mentions(t, err, "more than the floor holds", "4")
}

func TestGeneratedGuardsAreSpreadInSpatialOrderAwayFromTheStart(t *testing.T) {
	level := withGuards(t, "l.txt", field(128, 128), 640)
	var perBlock [16]int
	var jumps float32
	for i, g := range level.Guards {
		perBlock[g.At.Y/32*4+g.At.X/32]++
		jumps += g.At.Center().Dist(level.Guards[max(i-1, 0)].At.Center())
		if g.At.Center().Dist(level.Player.Center()) <= 9 {
			t.Errorf("guard %d starts in sight of the player", i)
		}
	}
	if slices.Min(perBlock[:]) < 32 || slices.Max(perBlock[:]) > 44 || jumps/640 > 12 {
		t.Errorf("guards per block: %v; from one guard to the next: %.1f tiles", perBlock, jumps/640)
	}
}

func TestTheSeedDecidesGeneratedGuards(t *testing.T) {
	guards := func(seed uint64) []levels.Guard {
		return open(t, "fortress", levels.Options{Seed: seed, Guards: 520}).Guards
	}
	if !reflect.DeepEqual(guards(1), guards(1)) || reflect.DeepEqual(guards(1), guards(2)) {
		t.Error("guards should repeat with a seed and differ with another")
	}
}

func TestGeneratedPatrolsKeepOutOfLockedRooms(t *testing.T) {
	level := load(t, "l.yaml", "map: |\n  PG..D..........\nthings: [{at: [4, 0], kind: door, key: a}]")
	if slices.ContainsFunc(level.Guards[0].Patrol, func(s levels.Stop) bool { return s.At.X >= 4 }) {
		t.Errorf("patrol: %v", level.Guards[0].Patrol)
	}
}

func TestALevelWithoutAStartGetsOneInItsLargestPart(t *testing.T) {
	same(t, "start", load(t, "l.txt", ".#G..\n.#...\n.#...\n").Player, geom.C(3, 1))
}

func TestASentryFacesTheLongestOpenView(t *testing.T) {
	level := load(t, "l.yaml", "map: |\n  #.#\n  #.#\n  #.#\n  P..\nguards: [{at: [1, 3], kind: sentry}]")
	same(t, "facing", level.Guards[0].Facing, 270)
}

func TestAListedGuardReplacesTheSymbolItStartsOn(t *testing.T) {
	level := load(t, "l.yaml", "map: |\n  PG.G\nguards: [{at: [3, 0], kind: dog}]")
	same(t, "guards", fmt.Sprint(len(level.Guards), " ", level.Guards[0].Kind, " ", level.Guards[0].Sight, level.Guards[1].At), "2 dog {5 120} [1, 0]")
}

func TestACameraReportsToTheNearestOperatorUnlessItNamesOne(t *testing.T) {
	const text = `map: "P........."
guards:
- {at: [1, 0], kind: camera}
- {at: [2, 0], kind: camera, operator: [9, 0], sweep: 40}
- {at: [3, 0], kind: camera, operator: None}
- {at: [4, 0], kind: dog}
- {at: [6, 0], kind: sentry}
- {at: [9, 0], kind: sentry}`
	g := load(t, "l.yaml", text).Guards
	same(t, "operators", []int{g[0].Operator, g[1].Operator, g[2].Operator}, []int{4, 5, -1})
	same(t, "sweeps", []float32{g[0].Sweep, g[1].Sweep}, []float32{90, 40})
	same(t, "with its operator cut", withGuards(t, "l.yaml", text, 5).Guards[1].Operator, 4)
	same(t, "with all cut", withGuards(t, "l.yaml", text, 4).Guards[1].Operator, -1)
}

func TestWhoeverStartsInAWallIsMovedOutAndReported(t *testing.T) {
	level := load(t, "l.yaml", room+"guards:\n- patrol: [[6, 2], [2, 2]]")
	same(t, "start", level.Guards[0].At, geom.C(5, 2))
	if len(level.Mistakes) != 1 || !strings.Contains(level.Mistakes[0], "l.yaml:7: guard 0 starts in a solid tile at [6, 2]") {
		t.Errorf("mistakes: %q", level.Mistakes)
	}
}

func TestTheCityIsConnectedAndGrowsWithItsGuards(t *testing.T) {
	for seed := range uint64(40) {
		guards := []int{100, 300, 1000, 0}[seed%4]
		level := open(t, "city", levels.Options{Seed: seed, Guards: guards})
		regions, floor := level.Regions(level), 0
		for i, tile := range level.Tiles {
			if tile.Walkable() && regions.Of(level.Cell(i)) != regions.Of(level.Player) {
				t.Fatalf("seed %d: %v is cut off", seed, level.Cell(i))
			}
			if tile == world.Floor {
				floor++
			}
		}
		if len(level.Guards) != guards || guards > 0 && (floor < 22*guards || floor > 29*guards) {
			t.Errorf("seed %d: %d floor tiles and %d guards, want %d", seed, floor, len(level.Guards), guards)
		}
	}
}

func TestTheBuiltInCityAndFortressHaveEverything(t *testing.T) {
	for name, guards := range map[string]int{"city": 10_000, "Fortress": 500} {
		level := open(t, name, own)
		same(t, name+"'s guards", len(level.Guards), guards)
		same(t, name+"'s files", level.Files, nil)
		for _, kind := range []levels.ThingKind{levels.Exit, levels.Loot, levels.Door, levels.Lamp, levels.HidingPlace, levels.Armory, levels.AlarmPanel} {
			if !slices.ContainsFunc(level.Things, func(thing levels.Thing) bool { return thing.Kind == kind }) {
				t.Errorf("%s has no %v", name, kind)
			}
		}
	}
	plan := func(seed uint64) string { return picture(open(t, "city", levels.Options{Seed: seed, Guards: 200})) }
	if plan(1) == plan(2) {
		t.Error("the city is the same with another seed")
	}
}

func TestBuiltInLevelsAreListedInMenuOrder(t *testing.T) {
	var ids string
	for _, entry := range levels.BuiltIn() {
		if ids += entry.ID + " "; entry.Name == "" || entry.Brief == "" {
			t.Errorf("%s lacks a name or a brief", entry.ID)
		}
	}
	if !regexp.MustCompile(`^tutorial (mission[1-6]\S+ )+fortress (mission8\S+ )city lab $`).MatchString(ids) {
		t.Errorf("order: %s", ids)
	}
	_, err := levels.Open("fortres", own)
	mentions(t, err, `did you mean "fortress"?`)
}
