package missions_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// pastime is something that a guard has been seen to do.
type pastime struct {
	guard    int
	activity view.Activity
}

// spotsByActivity lists where each activity is done. The posts, which are spots but no furniture, come under Idle.
func spotsByActivity(level *levels.Level) map[view.Activity][]geom.Cell {
	spots := map[view.Activity][]geom.Cell{}
	furniture := map[string]view.Activity{levels.Bed: view.Sleeping, levels.Seat: view.Eating, levels.Workplace: view.Working}
	for _, thing := range level.Things {
		calledTo := func(other levels.Thing) bool { return other.Kind != levels.Spot && other.Name == thing.Name }
		if thing.Kind == levels.Spot && !slices.ContainsFunc(level.Things, calledTo) {
			spots[furniture[thing.Name]] = append(spots[furniture[thing.Name]], thing.At)
		}
	}
	return spots
}

func TestADayInTheFortressFeedsEverybodyKeepsEveryPostAndLeavesNobodyStuck(t *testing.T) {
	level := open(t, "fortress")
	match, spots := start(t, level, sim.Options{Mode: sim.NoPlayer}), spotsByActivity(level)
	var guards []view.Guard
	last, keepers := map[pastime]fact.Tick{}, map[geom.Cell][]int{}
	for match.Now < level.Clock.Day {
		for range 2 * fact.Second {
			match.Step(sim.Controls{})
		}
		guards = match.Scene().GuardsIn(geom.Rect{Max: geom.V(float32(level.Width), float32(level.Height))}, guards[:0])
		notePastimes(t, match.Now, guards, spots, last)
		notePosts(t, match.Now, guards, spots[view.Idle], keepers)
	}
	for _, post := range spots[view.Idle] {
		if turns := len(keepers[post]); turns < 12 {
			t.Errorf("the post at %v was kept in %d turns, want one every two hours", post, turns)
		}
	}
	needs := map[string]view.Activity{"meal_from": view.Eating, "sleep_from": view.Sleeping}
	for number, g := range level.Guards {
		for _, setting := range level.Kinds.Guard(g.Kind).Settings(&g) {
			if activity, needed := needs[setting.Fact]; needed && last[pastime{number, activity}] < level.Clock.Day/2 {
				t.Errorf("guard %d has %s, but has not kept to it for half a day", number, setting.Fact)
			}
		}
	}
	if walks := match.Nav.Stats(); walks.Stuck+walks.GaveUp+walks.InWalls > 0 {
		t.Errorf("not everybody got where they were going: %+v", walks)
	}
}

// notePastimes wants every guard calm and on the furniture for what it does, and notes when it last did that.
func notePastimes(t *testing.T, now fact.Tick, guards []view.Guard, spots map[view.Activity][]geom.Cell, last map[pastime]fact.Tick) {
	t.Helper()
	for _, g := range guards {
		if g.Mood != view.Calm || g.Wary {
			t.Fatalf("at tick %d, guard %d at %v is uneasy for no reason", now, g.Number, g.Place)
		}
		if last[pastime{g.Number, g.Activity}] = now; g.Activity == view.Idle || spots[g.Activity] == nil {
			continue
		}
		// One may be nudged aside, or stop beside somebody who stands there.
		if !slices.ContainsFunc(spots[g.Activity], func(at geom.Cell) bool { return g.Place.Dist(at.Center()) < 1.25 }) {
			t.Fatalf("at tick %d, guard %d does activity %d at %v, off its furniture", now, g.Number, g.Activity, g.Place)
		}
	}
}

// notePosts wants a watchman near every post, and adds each new one to the post's keepers.
func notePosts(t *testing.T, now fact.Tick, guards []view.Guard, posts []geom.Cell, keepers map[geom.Cell][]int) {
	t.Helper()
	for _, post := range posts {
		if !slices.ContainsFunc(guards, func(g view.Guard) bool { return g.Kind == "watchman" && g.Place.Dist(post.Center()) < 2.5 }) {
			t.Fatalf("at tick %d, the post at %v is empty", now, post)
		}
		if i := slices.IndexFunc(guards, func(g view.Guard) bool { return g.Kind == "watchman" && g.Place.Cell() == post }); i >= 0 {
			keepers[post] = slices.Compact(append(keepers[post], i))
		}
	}
}
