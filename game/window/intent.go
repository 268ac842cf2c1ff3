package window

import (
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/actor"
)

// intent turns gestures, which come once an update, into controls, which are
// taken once a tick. A press waits for the next tick, and only that tick gets it.
type intent struct {
	next      sim.Controls
	crouching bool // The state of the sneak switch.
	aiming    bool
	aim       geom.Vec
}

// note takes in an update. aim is where a coin would be thrown now.
func (in *intent) note(g gesture, aim geom.Vec, sneakToggles bool) {
	step := func(share float32) int8 { return int8(math.Round(float64(share) * math.MaxInt8)) }
	in.next.MoveX, in.next.MoveY = step(g.move.X), step(g.move.Y)
	in.next.Gait = in.gait(g, sneakToggles)
	in.next.Use = in.next.Use || g.pressed[use]
	in.next.Takedown = in.next.Takedown || g.pressed[takedown]
	in.aim = aim
	if in.aiming && !g.held[throw] {
		in.next.Throw, in.next.Aim = true, aim
	}
	in.aiming = g.held[throw] && (in.aiming || g.pressed[throw])
}

func (in *intent) gait(g gesture, sneakToggles bool) actor.Gait {
	switch {
	case !sneakToggles:
		in.crouching = g.held[sneak]
	case g.pressed[sneak]:
		in.crouching = !in.crouching
	case g.pressed[run]:
		in.crouching = false
	}
	switch {
	case in.crouching:
		return actor.Sneak
	case g.held[run]:
		return actor.Run
	}
	return actor.Walk
}

// acts reports whether the player is doing something, which takes over from a recording.
func (in *intent) acts() bool {
	return in.next.MoveX != 0 || in.next.MoveY != 0 || in.next.Use || in.next.Takedown || in.next.Throw
}

// take returns the controls for a tick.
func (in *intent) take() sim.Controls {
	controls := in.next
	in.next = sim.Controls{MoveX: controls.MoveX, MoveY: controls.MoveY, Gait: controls.Gait}
	return controls
}

// drop forgets presses that no tick has taken, and lowers the throwing arm.
func (in *intent) drop() { in.reset(in.crouching) }

// reset is drop that also sets the sneak switch, for the very next tick too.
func (in *intent) reset(crouching bool) {
	if *in = (intent{crouching: crouching}); crouching {
		in.next.Gait = actor.Sneak
	}
}
