package guard

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

// What multiplies the rate at which a guard in sight of the player grows sure.
const (
	pitchDarkRate                = 0.4
	sneakRate, stillRate         = 0.6, 0.8
	runRate, waryRate, huntsRate = 1.6, 1.4, 4
)

func (g *Garrison) setUpSight() {
	g.Senses.Sight.AddClassifier(func(c *sense.Candidate) {
		switch g.Roles.Peek(c.Thing) {
		case actor.PlayerRole:
			c.Vetoed = g.concealed(c)
		case actor.BodyRole:
			c.Vetoed = g.inFarDark(c.Eye.Place, c.Cone, c.Place)
		}
	})
	meter := sense.DefaultMeter()
	meter.Rate = g.noticeRate
	g.Senses.SetMeter(meter)
}

// concealed reports whether the player is in a cone and yet unseen: crouched
// behind cover, or in the dark of its far zone.
func (g *Garrison) concealed(c *sense.Candidate) bool {
	p := &g.Player
	if g.sheltered(c.Eye.Place) {
		return true
	}
	running := p.Gait == actor.Run && p.Speed > 0
	tracked := g.facts.hunting.Peek(c.Agent) && c.Sense.IsActive(c.Agent, c.Thing)
	return !running && !tracked && g.inFarDark(c.Eye.Place, c.Cone, c.Place)
}

// inFarDark reports whether a place is dark and beyond the near zone of a cone.
func (g *Garrison) inFarDark(eye geom.Vec, cone *sense.Cone, place geom.Vec) bool {
	near := cone.Range() * actor.NearZone
	return eye.DistSq(place) > near*near && g.World.Light(place) < actor.DarkBelow
}

// sheltered reports whether the player crouches behind low cover, as seen from a place.
func (g *Garrison) sheltered(from geom.Vec) bool {
	return g.Player.Gait == actor.Sneak && g.World.Covered(from, g.Place(g.Player.ID))
}

func (g *Garrison) noticeRate(c *sense.Candidate) float32 {
	p := &g.Player
	rate := sense.DefaultRate(c) * (pitchDarkRate + geom.Mul(1-pitchDarkRate, p.Light))
	switch {
	case p.Gait == actor.Sneak:
		rate *= sneakRate
	case p.Speed == 0:
		rate *= stillRate
	case p.Gait == actor.Run:
		rate *= runRate
	}
	switch {
	case g.facts.hunting.Peek(c.Agent):
		rate *= huntsRate
	case g.facts.wary.Peek(c.Agent):
		rate *= waryRate
	}
	return rate
}
