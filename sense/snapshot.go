package sense

import (
	"slices"

	"tiptoe/ai/fact"
)

// Snapshot is a system's state between ticks. Percepts, traces and bands are
// facts, so it goes together with a snapshot of the store and one of the poses.
type Snapshot struct {
	now       fact.Tick
	stats     Stats
	things    *[]traits
	earshot   float32
	outsiders []fact.ID
	senses    []savedSense
	events    journal[Event]
	noises    []Noise
	touches   []touch
	shares    []Share

	targets       []target
	spareTargets  []int32
	targetSlots   *[]int32
	reach, radius float32

	gauges      []gauge
	gaugeSlots  *[]int32
	bandChanges journal[BandChange]
}

type savedSense struct {
	members   *[]member
	sensors   *[]sensor
	spare     []int32
	sightings savedChains[sighting]
	watchers  savedChains[watch]
	wheel     savedChains[timer]
	due       *[]fact.Tick
	done      fact.Tick
}

// Snapshot copies the state. Tables that have not changed since the last
// snapshot, as sensors and teams seldom do, are shared with it.
func (p *System) Snapshot() *Snapshot {
	saved := &Snapshot{
		now: p.now, stats: p.stats, things: p.things.snapshot(), earshot: p.earshot, outsiders: slices.Clone(p.outsiders),
		noises: slices.Clone(p.noises), touches: slices.Clone(p.touches), shares: slices.Clone(p.shares),
		targets: slices.Clone(p.targets.shown), spareTargets: slices.Clone(p.targets.spare),
		targetSlots: p.targets.slots.snapshot(), reach: p.targets.reach, radius: p.targets.radius,
		gauges: slices.Clone(p.awareness.gauges), gaugeSlots: p.awareness.slots.snapshot(),
	}
	saved.events.copyFrom(p.events)
	saved.bandChanges.copyFrom(p.awareness.changes)
	for i, share := range saved.shares {
		saved.shares[i].To = slices.Clone(share.To)
	}
	for _, s := range p.senses {
		saved.senses = append(saved.senses, s.snapshot())
	}
	return saved
}

// Restore puts back a snapshot that this system made, which stays usable. It
// writes no fact and wakes nothing.
func (p *System) Restore(saved *Snapshot) {
	p.now, p.stats, p.earshot = saved.now, saved.stats, saved.earshot
	p.things.restore(saved.things)
	p.events.copyFrom(saved.events)
	p.removals = true
	p.outsiders = append(p.outsiders[:0], saved.outsiders...)
	p.noises = append(p.noises[:0], saved.noises...)
	p.touches = append(p.touches[:0], saved.touches...)
	p.shares = p.shares[:0]
	for _, share := range saved.shares {
		p.Share(share)
	}
	for i, s := range p.senses {
		s.restore(saved.senses[i])
	}

	g := &p.targets
	g.shown, g.spare = append(g.shown[:0], saved.targets...), append(g.spare[:0], saved.spareTargets...)
	g.slots.restore(saved.targetSlots)
	g.reach, g.radius = saved.reach, saved.radius
	g.rebuild()

	a := &p.awareness
	a.gauges = append(a.gauges[:0], saved.gauges...)
	a.slots.restore(saved.gaugeSlots)
	a.changes.copyFrom(saved.bandChanges)
}

func (s *Sense) snapshot() savedSense {
	return savedSense{
		members: s.members.snapshot(), sensors: s.sensors.snapshot(), spare: slices.Clone(s.spare),
		sightings: s.sightings.snapshot(), watchers: s.watchers.snapshot(),
		wheel: s.timers.wheel.snapshot(), due: s.timers.due.snapshot(), done: s.timers.done,
	}
}

func (s *Sense) restore(saved savedSense) {
	s.members.restore(saved.members)
	if s.sensors.restore(saved.sensors) {
		s.rebuildRotas()
	}
	s.spare = append(s.spare[:0], saved.spare...)
	s.sightings.restore(saved.sightings)
	s.watchers.restore(saved.watchers)
	s.timers.wheel.restore(saved.wheel)
	s.timers.due.restore(saved.due)
	s.timers.done = saved.done
}
