package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Noise is a sound.
type Noise struct {
	Source   fact.ID // may be zero
	Place    geom.Vec
	Loudness float32 // multiplies each hearer's range; zero means 1
}

// SetHearing gives an agent hearing with a range. Zero makes it deaf.
func (p *System) SetHearing(agent fact.ID, reach float32) {
	if p.Hearing.Give(agent); p.Hearing.Has(agent) {
		reach = geom.Clamp(reach, 0, maxRange)
		p.things.Ensure(agent.Index()).hearing = reach
		p.maxHearing = max(p.maxHearing, reach)
	}
}

// HearingRange returns how far an agent hears a noise of loudness 1.
func (p *System) HearingRange(agent fact.ID) float32 { return p.stateOf(agent).hearing }

// MakeNoise queues a noise for the next [System.Update]. An agent hears it
// within its range times the loudness, measured along the way sound travels.
func (p *System) MakeNoise(noise Noise) {
	if noise.Loudness == 0 {
		noise.Loudness = 1
	}
	if noise.Loudness > 0 {
		p.noises = append(p.noises, noise)
	}
}

func (p *System) deliverNoises() {
	for _, noise := range p.noises {
		hearers := p.listenersInRange(noise.Place, p.maxHearing*noise.Loudness, true, func(agent fact.ID) float32 {
			if agent == noise.Source || !p.Hearing.canPerceive(agent) {
				return 0
			}
			return p.HearingRange(agent) * noise.Loudness
		})
		p.Hearing.Tell(hearers, Trace{noise.Source, p.now, noise.Place})
	}
	p.noises = p.noises[:0]
}

// listenersInRange returns, by index, the agents that are within their own reach of a
// place. No reach is over limit, and one of zero leaves the agent out. Sound is
// spread only if someone is near enough in a straight line, and only as far as
// they need. The slice is valid until the next call.
func (p *System) listenersInRange(from geom.Vec, limit float32, aloud bool, reachOf func(fact.ID) float32) []fact.ID {
	p.scratch.listeners = append(p.scratch.listeners[:0], p.unindexed...)
	if p.crowd != nil {
		p.scratch.listeners = p.crowd.Near(from, min(limit, maxRange), p.scratch.listeners)
	}
	var farthest float32
	agents := slices.DeleteFunc(p.scratch.listeners, func(agent fact.ID) bool {
		reach := reachOf(agent)
		if reach > 0 && p.poses.Of(agent).Place.DistSq(from) <= reach*reach {
			farthest = max(farthest, reach)
			return false
		}
		return true
	})
	if aloud && p.sound != nil && len(agents) > 0 {
		p.stats.Floods++
		p.sound.Spread(from, min(farthest, maxRange))
		agents = slices.DeleteFunc(agents, func(agent fact.ID) bool {
			distance, arrives := p.sound.SoundDistance(p.poses.Of(agent).Place)
			return !arrives || distance > reachOf(agent)
		})
	}
	sortByIndex(agents)
	return slices.Compact(agents) // An unindexed agent is listed once for each sense.
}

// dropIndexed takes from unindexed those that the crowd has come to hold. It tries only so many
// in a tick, the latest first, so that a huge crowd's arrival does not stall one.
func (p *System) dropIndexed() {
	const most = 16 << 10
	if p.crowd != nil {
		first := max(0, len(p.unindexed)-most)
		p.unindexed = p.unindexed[:first+len(slices.DeleteFunc(p.unindexed[first:], p.crowdFinds))]
	}
}

// crowdFinds reports whether the crowd holds an agent.
func (p *System) crowdFinds(agent fact.ID) bool {
	const margin = 0.01
	p.scratch.listeners = p.crowd.Near(p.poses.Of(agent).Place, margin, p.scratch.listeners[:0])
	return slices.Contains(p.scratch.listeners, agent)
}
