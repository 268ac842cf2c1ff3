package guard

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// What multiplies the rate at which a guard in sight of a target grows sure.
const (
	pitchDarkRate                = 0.4
	sneakRate, stillRate         = 0.6, 0.8
	runRate, waryRate, huntsRate = 1.6, 1.4, 4
)

// Glance is all that decides what a guard makes of a target that is in its cone, with nothing
// between them. It is plain data, so that the solver can ask about a place where nobody is.
type Glance struct {
	Eye    pose.Pose
	Cone   *sense.Cone
	Place  geom.Vec
	Stance core.Stance
	// Tracked is set for a hunter who has the target in sight already.
	Wary, Hunting, Tracked bool
}

// InTheDark reports whether the dark of the cone's far zone hides the target.
func (g Glance) InTheDark() bool {
	running := g.Stance.Gait == view.Run && g.Stance.Moving
	return !running && !g.Tracked && g.Stance.Light < view.DarkBelow && inFarZone(g.Eye.Place, g.Cone, g.Place)
}

// Rate is how much of the guard's meter fills in a second.
func (g Glance) Rate() float32 {
	rate := sense.DefaultRate(&sense.Candidate{Eye: g.Eye, Cone: g.Cone, Trace: sense.Trace{Place: g.Place}})
	rate *= pitchDarkRate + geom.Mul(1-pitchDarkRate, g.Stance.Light)
	switch {
	case g.Stance.Gait == view.Sneak:
		rate *= sneakRate
	case !g.Stance.Moving:
		rate *= stillRate
	case g.Stance.Gait == view.Run:
		rate *= runRate
	}
	switch {
	case g.Hunting:
		rate *= huntsRate
	case g.Wary:
		rate *= waryRate
	}
	return rate
}

func inFarZone(eye geom.Vec, cone *sense.Cone, place geom.Vec) bool {
	near := cone.Range() * view.NearZone
	return eye.DistSq(place) > near*near
}
