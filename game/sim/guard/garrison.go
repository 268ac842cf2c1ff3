package guard

import (
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/sense"
)

// Garrison is all the guards of a match.
type Garrison struct {
	*actor.Stage
	facts   facts
	queries queries
	scent   *sense.Sense
	patrol  *tree.Kind[round]
	post    *tree.Kind[round]
	sweep   *tree.Kind[struct{}]
	stare   *tree.Kind[struct{}]
	pacing  *tree.Kind[geom.Vec]
	walks   []*walk
	chores  []*chore
	words   *treefile.Registry
	state

	nearby, watchers []fact.ID
	heard            []sense.Event
	props            []actor.Prop
}

// state is everything that a snapshot copies.
type state struct {
	// records is by thing index, and numbered by guard number with zero for one removed.
	records  []record
	numbered []fact.ID
	cameras  []fact.ID
	resting  []rest
	// curious lists who is looking into a noise, and hunters who is sure of an intruder.
	curious, hunters []fact.ID
	nextHunter       int
	endlessHunt      bool
	beliefs          [beliefCount]belief
	trail            trail
	sighting         sighting
	library          *library
	rolls            dice.Source
}

// record is what a guard has besides its facts.
type record struct {
	// spec is nil for a thing that is not a guard, and is never changed in place.
	spec         *levels.Guard
	number, stop int32
	// restUntil tells the current rest from an earlier one that was cut short.
	restUntil   fact.Tick
	since, span fact.Tick
	activity    actor.Activity
	down        bool
	listed      bool
	body        fact.ID
	// sensor is its eye, and viewer whose memory a camera feeds.
	sensor sense.SensorID
	viewer fact.ID
}

// New returns a garrison with nobody in it. own are the level's tree files, and shipped the game's.
func New(stage *actor.Stage, own, shipped []levels.TreeFile) (*Garrison, error) {
	g := &Garrison{Stage: stage, facts: newFacts(stage.Facts)}
	g.rolls = dice.New(stage.Seed)
	g.setUpSight()
	g.setUpScent()
	g.setUpQueries()
	g.setUpPatrols()
	g.setUpWatching()
	g.setUpWalks()
	g.setUpChores()
	g.setUpFatigue()
	g.words = g.vocabulary()
	var err error
	g.library, err = g.newLibrary(own, shipped)
	return g, err
}

// Work is the task stage of a tick.
func (g *Garrison) Work() {
	g.workPatrols()
	g.workWatching()
	g.workFatigue()
	for _, w := range g.walks {
		g.workWalk(w)
	}
	for _, c := range g.chores {
		g.workChore(c)
	}
}

func (g *Garrison) record(id fact.ID) *record { return &g.records[id.Index()] }

// toward returns the direction from a guard to a place.
func (g *Garrison) toward(id fact.ID, place geom.Vec) geom.Vec { return place.Sub(g.Place(id)).Unit() }

// Snapshot is a copy of a garrison's state.
type Snapshot struct{ state state }

// Snapshot copies the garrison between ticks.
func (g *Garrison) Snapshot() *Snapshot { return &Snapshot{g.clone()} }

// Restore puts a snapshot back. The stage is restored separately.
func (g *Garrison) Restore(s *Snapshot) { g.state = s.state.clone() }

func (s *state) clone() state {
	c := *s
	c.records, c.numbered, c.cameras = slices.Clone(s.records), slices.Clone(s.numbered), slices.Clone(s.cameras)
	c.resting, c.curious, c.hunters = slices.Clone(s.resting), slices.Clone(s.curious), slices.Clone(s.hunters)
	return c
}
