package input

import (
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// Buffer collects input, which comes once an update, as controls, which are
// taken once a tick. A press waits for the next tick, and only that tick gets it.
type Buffer struct {
	next      sim.Controls
	Crouching bool // The state of the sneak switch.
	// Aiming is set while a throw is held, and Aim is where it would go.
	Aiming bool
	Aim    geom.Vec
}

// Add takes in an update. aim is where a coin would be thrown now.
func (b *Buffer) Add(s State, aim geom.Vec, sneakToggles bool) {
	step := func(share float32) int8 { return int8(math.Round(float64(share) * math.MaxInt8)) }
	b.next.MoveX, b.next.MoveY = step(s.Move.X), step(s.Move.Y)
	b.next.Gait = b.gait(s, sneakToggles)
	b.next.Use = b.next.Use || s.Pressed[Use]
	b.next.Takedown = b.next.Takedown || s.Pressed[Takedown]
	b.next.Smoke = b.next.Smoke || s.Pressed[Smoke]
	b.next.Wedge = b.next.Wedge || s.Pressed[Wedge]
	b.next.Shove = b.next.Shove || s.Pressed[Shove]
	b.Aim = aim
	if b.Aiming && !s.Held[Throw] && !s.CancelThrow {
		b.next.Throw, b.next.Aim = true, aim
	}
	b.Aiming = s.Held[Throw] && (b.Aiming || s.Pressed[Throw])
}

func (b *Buffer) gait(s State, sneakToggles bool) view.Gait {
	switch {
	case s.Stick != nil && s.Stick.Held:
		b.Crouching = s.Stick.Gait == view.Sneak
		return s.Stick.Gait
	case s.Stick != nil: // A crouch outlasts the thumb.
	case !sneakToggles:
		b.Crouching = s.Held[Sneak]
	case s.Pressed[Sneak]:
		b.Crouching = !b.Crouching
	case s.Pressed[Run]:
		b.Crouching = false
	}
	switch {
	case b.Crouching:
		return view.Sneak
	case s.Held[Run]:
		return view.Run
	}
	return view.Walk
}

// Active reports whether the player is doing something, which takes over from a recording.
func (b *Buffer) Active() bool {
	return b.next != sim.Controls{Gait: b.next.Gait}
}

// Take returns the controls for a tick.
func (b *Buffer) Take() sim.Controls {
	controls := b.next
	b.next = sim.Controls{MoveX: controls.MoveX, MoveY: controls.MoveY, Gait: controls.Gait}
	return controls
}

// Reset forgets presses that no tick has taken, cancels a throw and sets the sneak switch.
func (b *Buffer) Reset(crouching bool) {
	if *b = (Buffer{Crouching: crouching}); crouching {
		b.next.Gait = view.Sneak
	}
}
