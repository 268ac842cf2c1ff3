package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// Disguises decides whom a uniform or a crowd fools. One who is fooled does not
// perceive the intruder at all, and so its tree sleeps on.
type Disguises struct {
	sys   *core.Systems
	facts *facts
	words *Vocabulary
}

func newDisguises(v *Vocabulary, f *facts) *Disguises {
	d, senses := &Disguises{v.Sys, f, v}, v.Sys.Senses
	veto := func(s *sense.Sense, unnoticed func(c *sense.Candidate, scrutiny float32) bool) {
		s.AddClassifier(func(c *sense.Candidate) {
			if target := d.sys.Targets.Of(c.Thing); target != nil && !c.Vetoed && !d.tracks(c.Agent, c.Thing) {
				scrutiny, fooled := d.Scrutiny(c.Agent, target.Stance())
				c.Vetoed = fooled && unnoticed(c, scrutiny)
			}
		})
	}
	veto(senses.Sight, func(c *sense.Candidate, scrutiny float32) bool { return c.Distance() > scrutiny })
	veto(senses.Hearing, func(*sense.Candidate, float32) bool { return true })
	veto(senses.Touch, func(_ *sense.Candidate, scrutiny float32) bool { return scrutiny == 0 })
	return d
}

// tracks reports whether a guard is sure of a target and has not let it out of sight.
func (d *Disguises) tracks(id, target fact.ID) bool {
	return d.sys.Senses.Bands().Peek(id) == sense.Alert && d.sys.Senses.Sight.IsActive(id, target)
}

// Scrutiny reports whether a guard would be fooled by somebody with a stance, and if so the tiles within which it is not.
func (d *Disguises) Scrutiny(id fact.ID, stance core.Stance) (tiles float32, fooled bool) {
	flag := func(has, _ bool) bool { return has }
	switch v := d.words; {
	case stance.Guise == view.Conspicuous || stance.Guise == view.Trespassing:
		return 0, false
	case flag(v.trusting.Peek(id)):
		return 0, true
	case !stance.Guise.Passes(), v.Roster.Type(id).Nose, flag(v.captain.Peek(id)), flag(v.keenEyed.Peek(id)), d.knows(id, stance):
		return 0, false
	}
	return stance.Guise.Scrutiny(d.facts.hunting.Peek(id)), true
}

// knows reports whether a guard has been sure of an intruder in clothes that look like these.
func (d *Disguises) knows(id fact.ID, stance core.Stance) bool {
	known := d.facts.knownUniform.Peek(id)
	return known != "" && stance.Uniform != "" && d.sys.Kinds.Guard(known).Look == d.sys.Kinds.Guard(stance.Uniform).Look
}

// view says what a guard makes of the player's present guise.
func (d *Disguises) view(id fact.ID) (fooled, keen bool) {
	if len(d.sys.Targets.Thieves) == 0 {
		return false, false
	}
	player := d.sys.Targets.Thieves[0]
	stance := player.Stance()
	_, fooled = d.Scrutiny(id, stance)
	fooled = fooled && !d.tracks(id, player.Body())
	return fooled, !fooled && stance.Guise.Passes()
}
