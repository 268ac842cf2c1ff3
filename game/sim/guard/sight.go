package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
	"tiptoe/world"
)

// sight says what light, cover and gait do to a guard's eyes.
type sight struct {
	sys   *core.Systems
	facts *facts
}

func addSight(v *Vocabulary, f *facts) {
	sys, s := v.Sys, sight{v.Sys, f}
	sys.Senses.Sight.AddClassifier(func(c *sense.Candidate) {
		if target := sys.Targets.Of(c.Thing); target != nil {
			c.Vetoed = c.Attitude != sense.Hostile || s.concealed(c, target) // Friends going by wake nobody.
		} else if sys.Roles.Peek(c.Thing) != prop.DarkLamp {
			c.Vetoed = s.isFallenEnemy(c) || inFarDark(sys.World, c.Eye.Place, c.Cone, c.Place)
		}
	})
	meter := sense.DefaultMeter()
	meter.Rate = s.noticeRate
	sys.Senses.SetMeter(meter)
	v.Condition("sees_intruder", "The intruder is in its sight, or in its camera's.", sys.Senses.Sight.Senses("sees_intruder", sense.Hostile))
	v.Condition("suspicious", "Its meter has reached suspicious or more.", sys.Senses.AtLeast("suspicious", sense.Suspicious))
	v.Condition("alert", "Its meter is full.", sys.Senses.AtLeast("alert", sense.Alert))
	v.Condition("in_the_dark", "It stands in the dark. Polled.", tree.Poll("in_the_dark", func(id fact.ID) (bool, error) {
		return sys.World.Light(sys.Place(id)) < view.DarkBelow, nil
	}))
}

// isFallenEnemy reports whether a candidate is a body of the other side, which is no trouble and which nobody should wake.
func (s sight) isFallenEnemy(c *sense.Candidate) bool {
	if s.sys.Roles.Peek(c.Thing) != core.Body {
		return false
	}
	body, _ := s.sys.Slots.Info(c.Thing)
	return s.sys.Senses.Team(body.Object) != s.sys.Senses.Team(c.Agent)
}

// concealed reports whether a target is in a cone and yet unseen.
func (s sight) concealed(c *sense.Candidate, target core.Target) bool {
	return sheltered(s.sys, target, c.Eye.Place) || s.glance(c, target).InTheDark()
}

func (s sight) glance(c *sense.Candidate, target core.Target) Glance {
	g := Glance{Eye: c.Eye, Cone: c.Cone, Place: c.Place, Stance: target.Stance(), Hunting: s.facts.hunting.Peek(c.Agent), Wary: s.facts.isWary(s.sys, c.Agent)}
	g.Tracked = g.Hunting && c.Sense.IsActive(c.Agent, c.Thing)
	return g
}

// inFarDark reports whether a place is dark and beyond the near zone of a cone.
func inFarDark(w *world.World, eye geom.Vec, cone *sense.Cone, place geom.Vec) bool {
	return inFarZone(eye, cone, place) && w.Light(place) < view.DarkBelow
}

// sheltered reports whether a target crouches behind low cover, as seen from a place.
func sheltered(sys *core.Systems, target core.Target, from geom.Vec) bool {
	return target.Stance().Gait == view.Sneak && sys.World.Covered(from, sys.Place(target.Body()))
}

func (s sight) noticeRate(c *sense.Candidate) float32 {
	target := s.sys.Targets.Of(c.Thing)
	if target == nil {
		return 0
	}
	return geom.Mul(s.glance(c, target).Rate(), s.sys.Skill.NoticeRate())
}
