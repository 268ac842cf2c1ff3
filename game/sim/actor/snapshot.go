package actor

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

// Snapshot is a copy of a stage and all its systems.
type Snapshot struct {
	facts          *fact.Snapshot
	poses          *pose.Table
	world          *world.Snapshot
	grid           *route.Snapshot
	trees          *tree.Snapshot
	senses         *sense.Snapshot
	queries        *query.Snapshot
	nav            *nav.Snapshot
	slots          *slot.Snapshot
	things         []levels.Thing
	props          []propState
	state          State
	doors          []swinging
	cues, lastCues []Cue
}

// Snapshot copies the stage between ticks.
func (s *Stage) Snapshot() *Snapshot {
	return &Snapshot{
		facts: s.Facts.Snapshot(), poses: s.Poses.Snapshot(), world: s.World.Snapshot(), grid: s.Grid.Snapshot(),
		trees: s.Trees.Snapshot(), senses: s.Senses.Snapshot(), queries: s.Queries.Snapshot(),
		nav: s.Nav.Snapshot(), slots: s.Slots.Snapshot(),
		things: s.Props.things, props: slices.Clone(s.Props.states), state: s.State, doors: slices.Clone(s.doors),
		cues: slices.Clone(s.cues), lastCues: slices.Clone(s.lastCues),
	}
}

// Restore puts back a snapshot of this stage, which stays usable.
func (s *Stage) Restore(saved *Snapshot) {
	s.Facts.Restore(saved.facts)
	s.Poses.Restore(saved.poses)
	s.World.Restore(saved.world)
	s.Grid.Restore(saved.grid)
	s.Trees.Restore(saved.trees)
	s.Senses.Restore(saved.senses)
	s.Queries.Restore(saved.queries)
	s.Nav.Restore(saved.nav)
	s.Slots.Restore(saved.slots)
	s.Props.restore(saved.things, saved.props)
	s.State = saved.state
	s.doors = append(s.doors[:0], saved.doors...)
	s.cues, s.lastCues = append(s.cues[:0], saved.cues...), append(s.lastCues[:0], saved.lastCues...)
}
