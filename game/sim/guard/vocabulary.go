package guard

import (
	"fmt"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/core"
)

// Speeds in tiles a second.
const slowest, fastest = 0.2, 10

// Vocabulary holds the words that guards' tree files may use, and works the tasks behind them.
type Vocabulary struct {
	*treefile.Registry
	Sys    *core.Systems
	Roster *Roster

	workers []func()
	timed   timedTasks
	rolls   dice.Source
}

func newVocabulary(sys *core.Systems, roster *Roster) *Vocabulary {
	v := &Vocabulary{Registry: treefile.NewRegistry(), Sys: sys, Roster: roster, timed: timedTasks{sys: sys}, rolls: dice.New(sys.Seed)}
	core.Keep(sys, &v.rolls)
	core.KeepColumn(sys, &v.timed.shown)
	// One shuffle takes several rolls in a tick, so they come from a stream and not from the tick's dice.
	v.Roll(func(fact.ID) (float32, error) { return v.rolls.Float(), nil })
	return v
}

// Flag adds a condition that watches the facts which it reads.
func (v *Vocabulary) Flag(name, about string, holds func(fact.Reader) bool) {
	v.Condition(name, about, tree.Watch(name, holds))
}

// Act adds a word that does something at once, and succeeds.
func (v *Vocabulary) Act(name, about string, do func(fact.ID)) { v.Node(name, about, act(name, do)) }

func act(name string, do func(fact.ID)) tree.Node {
	return tree.Act(name, func(id fact.ID) (bool, error) {
		do(id)
		return true, nil
	})
}

// Move adds a word that takes a speed.
func (v *Vocabulary) Move(name, about string, usual float32, node func(speed float32) tree.Node) {
	v.NodeWith(name, about, func(a treefile.Args) (tree.Node, error) {
		speed := a.Number("speed")
		if speed < slowest || speed > fastest {
			return tree.Node{}, fmt.Errorf("a speed of %g is not between %g and %d tiles a second", speed, slowest, fastest)
		}
		return node(speed), nil
	}, treefile.Number("speed").Or(fmt.Sprint(usual)))
}

// MoveTo adds a word that goes to a place, which it asks for once.
func (v *Vocabulary) MoveTo(name, about string, usual, tolerance float32, goal func(fact.ID) (geom.Vec, bool)) {
	v.Move(name, about, usual, func(speed float32) tree.Node {
		return v.Sys.Nav.MoveTo(name, func(id fact.ID) (nav.Destination, bool) {
			place, found := goal(id)
			return nav.Destination{Place: place, Tolerance: tolerance, Speed: speed}, found
		})
	})
}

// Endless adds a task that never ends, and whose work is done in every tick.
func (v *Vocabulary) Endless(name, about string, work func(id fact.ID, elapsed fact.Tick)) {
	kind := tree.NewKind[struct{}](v.Sys.Trees, name)
	v.Node(name, about, tree.Task(kind, struct{}{}))
	v.OnWork(func() {
		for job := range kind.Jobs() {
			work(job.Agent, job.Elapsed())
		}
	})
}

// OnWork adds a function to the task stage.
func (v *Vocabulary) OnWork(work func()) { v.workers = append(v.workers, work) }

// Work is the task stage of a tick.
func (v *Vocabulary) Work() {
	for _, work := range v.workers {
		work()
	}
	v.timed.work(v.Roster)
}

// HeldPlace returns where the slot is that a guard has claimed.
func (v *Vocabulary) HeldPlace(id fact.ID) (geom.Vec, bool) {
	slot := v.Sys.Slots.Held(id)
	return v.Sys.Poses.Of(slot).Place, !slot.IsZero()
}
