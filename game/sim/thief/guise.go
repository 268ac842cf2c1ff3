package thief

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// CaughtAtIt is how long no disguise helps after a deed that nobody who belongs here would do.
const CaughtAtIt = 3 * fact.Second / 2

// Misbehave implements [prop.User].
func (t *Thief) Misbehave() { t.state.conspicuousUntil = t.sys.Now + CaughtAtIt }

// ConspicuousUntil is when a disguise will help again after its last deed.
func (t *Thief) ConspicuousUntil() fact.Tick { return t.state.conspicuousUntil }

// IsConspicuous reports whether the thief acts as nobody who belongs here would.
func (t *Thief) IsConspicuous() bool {
	return t.Gait == view.Sneak || t.Gait == view.Run && t.state.moving || !t.Dragging.IsZero() || t.sys.Now < t.state.conspicuousUntil
}

// Wears implements [prop.User].
func (t *Thief) Wears(kind *levels.GuardType) bool {
	return t.Uniform != "" && t.sys.Kinds.Guard(t.Uniform).Look == kind.Look
}

// Wear implements [prop.User].
func (t *Thief) Wear(kind *levels.GuardType) {
	t.Uniform = kind.Kind
	t.sys.Tally.Uniforms++
	t.sys.Cues.Add(view.Cue{Kind: view.UniformTaken, Place: t.Place(), Who: t.ID})
}

// AddSupplies implements [prop.User].
func (t *Thief) AddSupplies(more levels.Supplies) {
	t.Supplies.Smoke += more.Smoke
	t.Supplies.Wedges += more.Wedges
	t.Supplies.Shoves += more.Shoves
}
