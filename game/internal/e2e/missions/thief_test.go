package missions_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// beat is the grain of the search: a step is tried again after this long.
	beat = fact.Second / 2
	// patience is the longest wait before a step, and the longest step.
	patience = 60 * fact.Second
	// mostTicks bounds a search, counting the ticks that it takes back.
	mostTicks = 300_000
)

// thief plays a route, and goes back to a save whenever a guard grows suspicious.
type thief struct {
	*sim.Match
	pilot *pilot.Pilot
	// input is what has been pressed so far, without what was taken back.
	input  []sim.Controls
	brazen bool

	tried map[attempt]bool
	spent int
	// furthest is the latest step reached, and troubles what has spoiled it.
	current, furthest int
	troubles          map[string]int
}

// attempt stands for all the ways of beginning a step within one beat.
type attempt struct {
	step int
	beat fact.Tick
}

func open(t *testing.T, name string) *levels.Level {
	t.Helper()
	level, err := levels.Open(name, levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func start(t *testing.T, level *levels.Level, options sim.Options) *sim.Match {
	t.Helper()
	options.Seed = 1
	match, err := sim.New(level, options)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func newThief(match *sim.Match) *thief {
	return &thief{Match: match, pilot: pilot.New(match), tried: map[attempt]bool{}, troubles: map[string]int{}}
}

// follow plays a route to its end, and fails the test if no timing gets it there.
func follow(t *testing.T, level string, route ...step) *thief {
	t.Helper()
	player := newThief(start(t, open(t, level), sim.Options{}))
	if !player.search(route, 0) {
		t.Fatalf("after %d ticks of trying, step %d (%s) never came off: %v",
			player.spent, player.furthest, route[player.furthest].name, player.troubles)
	}
	t.Logf("%d s of play, found in %d ticks", player.Now/fact.Second, player.spent)
	return player
}

// search plays the rest of a route, each step as early as lets the others follow.
func (t *thief) search(route []step, next int) bool {
	if next == len(route) {
		return true
	}
	if next > t.furthest {
		t.furthest = next
		clear(t.troubles)
	}
	for limit := t.Now + patience; t.Now < limit && t.spent < mostTicks; {
		now := attempt{next, t.Now / beat}
		if t.tried[now] {
			return false
		}
		t.tried[now], t.current = true, next
		save, pressed := t.Snapshot(), len(t.input)
		if route[next].play(t) && t.search(route, next+1) {
			return true
		}
		save.Restore()
		t.input, t.current = t.input[:pressed], next
		if !t.crouch(beat) {
			return false
		}
	}
	return false
}

// do runs a tick, and reports whether the player got away with it.
func (t *thief) do(controls sim.Controls) bool {
	t.Step(controls)
	t.input = append(t.input, controls)
	t.spent++
	if t.Thief.Health < view.FullHealth {
		return t.fail("the player is hurt")
	}
	for _, cue := range t.Cues.Last() {
		if !t.brazen && (cue.Kind == view.Puzzled || cue.Kind == view.Spotted) {
			return t.fail(fmt.Sprintf("guard %d at %v notices the player at %v", t.Guards.Number(cue.Who), t.Place(cue.Who).Cell(), t.Place(t.Thief.ID).Cell()))
		}
	}
	return true
}

func (t *thief) crouch(span fact.Tick) bool {
	for range span {
		if !t.do(sim.Controls{Gait: view.Sneak}) {
			return false
		}
	}
	return true
}

// fail notes why a step is spoiled, and returns false.
func (t *thief) fail(why string) bool {
	if t.current == t.furthest {
		t.troubles[why]++
	}
	return false
}
