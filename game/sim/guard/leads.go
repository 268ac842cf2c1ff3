package guard

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

const (
	// investigators is how many go to a noise. The rest leave it to them.
	investigators = 2
	// sameNoise is how near two noises must be, in tiles, to count as one matter.
	sameNoise = 6
	// rightBeside is how near a footstep is too near to leave to others.
	rightBeside = 2.5
)

// giveLead gives a guard a place to look into.
func (g *Garrison) giveLead(id fact.ID, why lead, place geom.Vec) {
	g.facts.lead.Set(id, why)
	g.facts.leadPlace.Set(id, place)
	g.facts.leadReached.Remove(id)
}

func (g *Garrison) dropLead(id fact.ID) {
	g.facts.lead.Remove(id)
	g.facts.leadPlace.Remove(id)
	g.facts.leadReached.Remove(id)
}

// sendInvestigators sends the nearest of those who heard each noise of this tick.
func (g *Garrison) sendInvestigators() {
	if len(g.heard) == 0 {
		return
	}
	g.curious = slices.DeleteFunc(g.curious, func(id fact.ID) bool { return g.facts.lead.Peek(id) != noiseLead })
	slices.SortStableFunc(g.heard, func(a, b sense.Event) int {
		return cmp.Compare(g.Place(a.Agent).DistSq(a.Place), g.Place(b.Agent).DistSq(b.Place))
	})
	for _, event := range g.heard {
		switch id := event.Agent; {
		case slices.Contains(g.curious, id):
		case g.lookingInto(event.Place) < investigators,
			event.Thing == g.Player.ID && g.Place(id).DistSq(event.Place) <= rightBeside*rightBeside:
			g.curious = append(g.curious, id)
		default:
			continue
		}
		g.giveLead(event.Agent, noiseLead, event.Place)
	}
}

// lookingInto counts the guards already on their way to a noise near a place.
func (g *Garrison) lookingInto(place geom.Vec) (count int) {
	for _, id := range g.curious {
		if g.facts.leadPlace.Peek(id).DistSq(place) <= sameNoise*sameNoise {
			count++
		}
	}
	return count
}
