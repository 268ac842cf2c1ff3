package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

const (
	// A dog picks the trail up within noseReach and can then tell which way it goes within followReach.
	noseReach, followReach = 1.5, 3.5
	scentLasts             = 15 * fact.Second
	scentMemory            = 4 * fact.Second
	trailLength            = 48
)

// trail is a ring of the places that the player has lately been, about a tile apart.
type trail struct {
	marks  [trailLength]scentMark
	newest int
}

type scentMark struct {
	place geom.Vec
	fades fact.Tick
}

func (g *Garrison) setUpScent() {
	g.scent = g.Senses.NewSense(sense.Custom{Name: "scent", Memory: scentMemory, Gather: g.sniff})
}

// leaveScent marks where the player is. One who keeps still leaves nothing new,
// so a hiding place goes cold.
func (g *Garrison) leaveScent() {
	if !g.Player.Exposed() || g.Player.Speed == 0 {
		return
	}
	t, place := &g.trail, g.Place(g.Player.ID)
	if last := t.marks[t.newest]; last.fades == 0 || last.place.DistSq(place) >= 1 {
		t.newest = (t.newest + 1) % trailLength
		t.marks[t.newest] = scentMark{place, g.Now + scentLasts}
	}
}

// sniff finds the freshest mark that a dog on the trail can follow.
func (g *Garrison) sniff(look *sense.Look) {
	if g.Player.Invisible {
		return
	}
	nose := look.Eye.Place
	var ahead *scentMark
	for age := range trailLength {
		mark := &g.trail.marks[(g.trail.newest+trailLength-age)%trailLength]
		if mark.fades <= look.Now {
			return
		}
		gap := mark.place.DistSq(nose)
		if gap > followReach*followReach || !g.World.Clear(nose, mark.place) {
			continue
		}
		if ahead == nil {
			ahead = mark
		}
		if gap <= noseReach*noseReach {
			look.Add(g.Player.ID, ahead.place)
			return
		}
	}
}
