package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

const (
	// A guard takes aim within gunRange and strikes within armsReach. Once it
	// has, the intruder must get further by slack to be out of it.
	gunRange, armsReach, slack = 6, 1.1, 1.3
	// apart is how long the player must be out of sight for the next sighting to count as another.
	apart = 3 * fact.Second
	// relayEvery is how often a ringing alarm passes a sighting on.
	relayEvery = 3 * fact.Second
)

// sighting is the record of guards being sure of the player.
type sighting struct {
	times         int
	last, relayed fact.Tick
	ghost         actor.Ghost
}

// followSighting keeps the facts of those who are sure of the player and have them in sight.
func (g *Garrison) followSighting() {
	player := g.Player.ID
	if player.IsZero() {
		return
	}
	g.watchers = g.Senses.Sight.Watchers(player, g.watchers[:0])
	for _, id := range g.watchers {
		if g.Senses.Bands().Peek(id) != sense.Alert {
			continue
		}
		seen, _ := g.Senses.Sight.Recall(id, player)
		g.witness(id, seen)
		g.facts.distance.Set(id, g.measure(id, seen.Place))
		g.countSighting(seen.Place)
	}
}

func (g *Garrison) measure(id fact.ID, target geom.Vec) distance {
	place, was := g.Place(id), g.facts.distance.Peek(id)
	within := func(reach float32, band distance) bool {
		if was >= band {
			reach *= slack
		}
		return place.DistSq(target) <= reach*reach
	}
	switch {
	case !within(gunRange, inRange) || !g.World.Clear(place, target):
		return outOfRange
	case within(armsReach, inReach):
		return inReach
	}
	return inRange
}

func (g *Garrison) countSighting(place geom.Vec) {
	s := &g.sighting
	if s.times == 0 || g.Now > s.last+apart {
		s.times++
	}
	s.last = g.Now
	s.ghost = actor.Ghost{Place: place, Facing: g.Poses.Of(g.Player.ID).Facing}
	if !g.Ringing.Peek() {
		return
	}
	g.Ring(g.Now+actor.AlarmSpan, actor.Cue{})
	if g.Now >= s.relayed+relayEvery {
		s.relayed = g.Now
		g.callOut(place, place, g.Now)
	}
}

// TimesSeen counts the separate times that a guard was sure of the player.
func (g *Garrison) TimesSeen() int { return g.sighting.times }

// Ghost returns where the guards last saw the player.
func (g *Garrison) Ghost() actor.Ghost {
	s := g.sighting
	unseenFor := g.Now - s.last
	s.ghost.Shown = s.times > 0 && len(g.hunters) > 0 && unseenFor > 1 && unseenFor < actor.AlarmSpan
	return s.ghost
}
