package guard

import (
	"cmp"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
	"tiptoe/world"
)

const (
	// A dog picks a trail up within noseReach and can then tell which way it goes within followReach.
	noseReach, followReach = 1.5, 3.5
	scentLasts             = 15 * fact.Second
	scentMemory            = 4 * fact.Second
	trailLength            = 48
)

// scent is the sense by which a dog follows a target.
type scent struct {
	*sense.Sense
	sys *core.Systems
	// trails is in the order of the targets.
	trails []trail
}

// trail is a ring of the places that a target has lately been, about a tile apart.
type trail struct {
	marks  [trailLength]scentMark
	newest int
}

type scentMark struct {
	place geom.Vec
	fades fact.Tick
}

func newScent(v *Vocabulary) *scent {
	s := &scent{sys: v.Sys}
	core.KeepSlice(v.Sys, &s.trails)
	s.Sense = v.Sys.Senses.NewSense(sense.Custom{Name: "scent", Memory: scentMemory, Gather: s.sniff})
	v.Condition("smells_intruder", "A dog is on the scent.", s.Remembers("smells_intruder", sense.Anyone))
	v.Timed(TimedTask{Name: "sniff", About: "Noses about.", Activity: view.Sniffing, Span: 15 * tenth, Scans: true})
	v.Walk(Walk{Name: "track", About: "Follows the scent to its end.", Speed: 2.5, Tolerance: 0.4, Goal: s.goal, Ended: func(fact.ID) {}})
	return s
}

func (s *scent) giveNose(id fact.ID) { s.AddSensor(id, sense.NewSensor(noseReach)) }

func (s *scent) goal(id fact.ID) (geom.Vec, bool) {
	if marks := s.Traces().Peek(id); len(marks) > 0 {
		return marks[0].Place, true
	}
	return geom.Vec{}, false
}

// layTrails marks where each target is. One who keeps still leaves nothing new, so a hiding place goes cold. So does smoke.
func (s *scent) layTrails(smoke *Smoke) {
	for i, target := range s.sys.Targets.Thieves {
		t, stance, place := column.Ensure(&s.trails, i), target.Stance(), s.sys.Place(target.Body())
		if last := t.marks[t.newest]; stance.Exposed && stance.Moving && smoke.Clear(place, place) && (last.fades == 0 || last.place.DistSq(place) >= 1) {
			t.newest = (t.newest + 1) % trailLength
			t.marks[t.newest] = scentMark{place, s.sys.Now + scentLasts}
		}
	}
}

func (s *scent) sniff(look *sense.Look) {
	for i := range s.trails {
		target := s.sys.Targets.Thieves[i]
		if place, found := s.trails[i].ahead(s.sys.World, look.Eye.Place, look.Now); found && !target.Stance().Scentless {
			look.Add(target.Body(), place)
		}
	}
}

// ahead returns the freshest mark that a nose which is on the trail can follow.
func (t *trail) ahead(w *world.World, nose geom.Vec, now fact.Tick) (geom.Vec, bool) {
	var freshest *scentMark
	for age := range trailLength {
		mark := &t.marks[(t.newest+trailLength-age)%trailLength]
		if mark.fades <= now {
			break
		}
		if gap := mark.place.DistSq(nose); gap <= followReach*followReach && w.Clear(nose, mark.place) {
			if freshest = cmp.Or(freshest, mark); gap <= noseReach*noseReach {
				return freshest.place, true
			}
		}
	}
	return geom.Vec{}, false
}
