package missions_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// step is one thing that a player does. It reports whether it came off.
type step struct {
	name string
	play func(*thief) bool
}

func sneakTo(x, y int) step { return goTo("sneak", view.Sneak, geom.C(x, y)) }
func walkTo(x, y int) step  { return goTo("walk", view.Walk, geom.C(x, y)) }
func runTo(x, y int) step   { return goTo("run", view.Run, geom.C(x, y)) }

func goTo(verb string, gait view.Gait, goal geom.Cell) step {
	return step{fmt.Sprint(verb, " to ", goal), func(t *thief) bool {
		if !t.pilot.HeadFor(goal) {
			return t.fail("there is no way there")
		}
		for limit := t.Now + patience; !t.pilot.Arrived() && t.Status().Phase == view.Playing; {
			if t.Now >= limit {
				return t.fail("the way is blocked")
			}
			if !t.do(t.pilot.Steer(gait)) {
				return false
			}
		}
		return true
	}}
}

// press takes the action that the game offers in these words.
func press(prompt string) step {
	return step{prompt, func(t *thief) bool {
		offered := t.Scene().Prompts()
		controls := sim.Controls{Gait: view.Sneak, Use: offered.Use.Text == prompt, Takedown: offered.Takedown.Text == prompt}
		if !controls.Use && !controls.Takedown {
			return t.fail("it is not on offer")
		}
		return t.do(controls)
	}}
}

func throwAt(x, y int) step {
	return step{fmt.Sprint("throw at ", geom.C(x, y)), func(t *thief) bool {
		if t.Thief.Coins == 0 {
			return t.fail("no coin is left")
		}
		return t.do(sim.Controls{Gait: view.Sneak, Throw: true, Aim: geom.C(x, y).Center()})
	}}
}

func wait(seconds fact.Tick) step {
	return step{fmt.Sprintf("wait %d s", seconds), func(t *thief) bool { return t.crouch(seconds * fact.Second) }}
}

// openly lets guards see the player during a step. Being hurt still spoils it.
func openly(s step) step {
	return step{s.name, func(t *thief) bool {
		t.brazen = true
		defer func() { t.brazen = false }()
		return s.play(t)
	}}
}
