package sense

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// Snapshot is a system's state between ticks. Percepts, traces and bands are
// facts, so it goes together with a snapshot of the store and one of the poses.
type Snapshot struct {
	parts   snapshot.Parts
	sensors []snapshot.Part // by sense
	shares  []Share
}

// Snapshot copies the state. What has not changed since the last snapshot, as
// sensors and teams seldom do, is shared with it.
func (p *System) Snapshot() *Snapshot {
	g, a := &p.targets, &p.awareness
	saved := &Snapshot{shares: slices.Clone(p.shares), parts: snapshot.Parts{
		snapshot.Value(&p.now), snapshot.Value(&p.stats), snapshot.Value(&p.maxHearing), p.things.Snapshot(),
		p.events.save(), snapshot.Slice(&p.unindexed), snapshot.Slice(&p.noises), snapshot.Slice(&p.touches),
		snapshot.Slice(&g.shown), snapshot.Slice(&g.marks), snapshot.Slice(&g.free), g.slots.Snapshot(), snapshot.Value(&g.reach), snapshot.Value(&g.radius),
		snapshot.Slice(&a.gauges), a.slots.Snapshot(), a.changes.save(),
	}}
	for i, share := range saved.shares {
		saved.shares[i].To = slices.Clone(share.To)
	}
	for _, s := range p.senses {
		saved.sensors = append(saved.sensors, s.sensors.Snapshot())
		saved.parts = append(saved.parts, s.members.Snapshot(), snapshot.Slice(&s.free), s.byAgent.Snapshot(), s.sightings.Snapshot(), s.watchers.Snapshot(), s.timers.Snapshot())
	}
	return saved
}

// Restore puts back a snapshot that this system made, which stays usable. It
// writes no fact and wakes nothing.
func (p *System) Restore(saved *Snapshot) {
	saved.parts.Restore()
	p.removals, p.shares = true, p.shares[:0]
	for _, share := range saved.shares {
		p.Share(share)
	}
	for i, s := range p.senses {
		if !s.sensors.Matches(saved.sensors[i]) {
			saved.sensors[i].Restore()
			s.rebuildSchedules()
		}
	}
	p.targets.rebuild()
}
