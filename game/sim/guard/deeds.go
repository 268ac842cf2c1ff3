package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

// shoutReach is how far a shout carries, in tiles along the way that sound travels.
const shoutReach = 10

// shaken is how long a player who was turned out of a hiding place cannot hide again.
const shaken = 4 * fact.Second

func (g *Garrison) fire(id fact.ID) bool {
	rounds := g.facts.rounds.Peek(id)
	target, known := g.intruderPlace(id)
	if rounds == 0 || !known {
		return false
	}
	g.facts.rounds.Set(id, rounds-1)
	g.Announce(actor.Cue{Kind: actor.Shot, Place: g.Place(id), Target: target, Who: id})
	if g.canHit(id, inRange) && !g.sheltered(g.Place(id)) {
		g.HurtPlayer()
	}
	return true
}

func (g *Garrison) strike(id fact.ID) bool {
	target, _ := g.intruderPlace(id)
	g.Announce(actor.Cue{Kind: actor.Bite, Place: g.Place(id), Target: target, Who: id})
	if g.canHit(id, inReach) {
		g.HurtPlayer()
	}
	return true
}

// canHit goes by where the player really is, so ducking away at the last moment works.
func (g *Garrison) canHit(id fact.ID, needed distance) bool {
	return g.Player.Exposed() && g.facts.distance.Peek(id) >= needed && g.World.Clear(g.Place(id), g.Place(g.Player.ID))
}

func (g *Garrison) reload(id fact.ID) bool {
	magazines := g.facts.magazines.Peek(id)
	if magazines == 0 {
		return false
	}
	g.facts.magazines.Set(id, magazines-1)
	g.facts.rounds.Set(id, fullMagazine)
	g.Announce(actor.Cue{Kind: actor.Reloaded, Place: g.Place(id), Who: id})
	return true
}

func (g *Garrison) refill(id fact.ID) bool {
	g.facts.rounds.Set(id, fullMagazine)
	g.facts.magazines.Set(id, spareMagazines)
	return true
}

func (g *Garrison) relight(id fact.ID) bool {
	place, _ := g.heldPlace(id)
	g.props = g.Props.In(geom.Rect{Min: place, Max: place}, g.props[:0])
	for _, prop := range g.props {
		if prop.Dark && prop.ID == g.Slots.Held(id) {
			g.Props.Switch(prop.Number, id)
			g.facts.wary.Set(id, true)
			return true
		}
	}
	return false
}

func (g *Garrison) rummage(id fact.ID) bool {
	place := g.Slots.Held(id)
	if place.IsZero() {
		return false
	}
	g.facts.checkedAt.Set(place, g.Now)
	if g.Player.Hiding == place && !g.Player.Invisible {
		g.SetHiding(fact.ID{})
		g.Player.CannotHideUntil = g.Now + shaken
		g.Senses.Touched(id, g.Player.ID)
		g.Senses.Raise(id, 1)
	}
	return true
}

func (g *Garrison) shout(id fact.ID) {
	g.Senses.Share(sense.Share{Teller: id, Subject: g.Player.ID, Range: shoutReach, Aloud: true})
	g.Announce(actor.Cue{Kind: actor.Shout, Place: g.Place(id), Reach: shoutReach, Who: id})
}

func (g *Garrison) say(id fact.ID, lines []string) {
	roll := g.Dice(id)
	g.Announce(actor.Cue{Kind: actor.Bark, Place: g.Place(id), Who: id, Text: lines[roll.Intn(len(lines))]})
}
