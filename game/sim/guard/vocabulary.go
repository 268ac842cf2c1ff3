package guard

import (
	"cmp"
	"fmt"
	"strings"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

// fastest is the most tiles a second that anybody goes.
const fastest = 10

// Vocabulary holds the words that guards' tree files may use, and works the tasks behind them.
type Vocabulary struct {
	*treefile.Registry
	Sys    *core.Systems
	Roster *Roster
	Props  *prop.Set
	Clock  levels.Clock

	names   *names
	workers []func()
	timed   timedTasks
	rolls   dice.Source
	leader  value.Value[fact.ID]
	// These flags decide whom a disguise fools.
	captain, keenEyed, trusting value.Value[bool]
	// needs gathers what the file that is being loaded asks for.
	needs []func(fact.ID)
}

func newVocabulary(sys *core.Systems, roster *Roster, props *prop.Set, level *levels.Level, prelude treefile.File) *Vocabulary {
	v := &Vocabulary{
		Registry: treefile.NewRegistry(), Sys: sys, Roster: roster, Props: props, Clock: cmp.Or(level.Clock, levels.DefaultClock()),
		names: newNames(sys, roster, props, level), timed: timedTasks{sys: sys, props: props, scans: scans{sys: sys}}, rolls: dice.New(sys.Seed),
	}
	core.Keep(sys, &v.rolls)
	core.KeepColumn(sys, &v.timed.shown)
	core.KeepSlice(sys, &v.timed.scans.all)
	v.Serve(treefile.Game{
		Facts: sys.Facts, Trees: sys.Trees, Poses: sys.Poses, Queries: sys.Queries, AgentWord: "guard", Level: v.names,
		Prelude: prelude, IsStock: func(file string) bool { return strings.HasPrefix(file, shippedFolder) },
	})
	// One shuffle takes several rolls in a tick, so they come from a stream and not from the tick's dice.
	v.Roll(func(fact.ID) (float32, error) { return v.rolls.Float(), nil })
	return v
}

// Flag adds a condition that watches the facts which it reads.
func (v *Vocabulary) Flag(name, about string, holds func(fact.Reader) bool) {
	v.Condition(name, about, tree.Watch(name, holds))
}

// Act adds a word that does something at once, and succeeds.
func (v *Vocabulary) Act(name, about string, do func(fact.ID)) {
	v.Node(name, about, Act(name, do)).NeverFails()
}

// Act is a node that does something at once, and succeeds.
func Act(name string, do func(fact.ID)) tree.Node {
	return tree.Act(name, func(id fact.ID) (bool, error) {
		do(id)
		return true, nil
	})
}

// Needs is for a word to call as it is built. Each guard who gets the tree is first passed to prepare, perhaps more than once.
func (v *Vocabulary) Needs(prepare func(fact.ID)) { v.needs = append(v.needs, prepare) }

// Speed is the parameter of a word that moves, in tiles a second.
func Speed(usual float32) treefile.Param {
	return treefile.Number("speed").Between(0.2, fastest).Or(fmt.Sprint(usual))
}

// Pace gives how fast a guard goes on a task, or false if its speed is a fact with no value.
type Pace func(fact.ID) (float32, bool)

// Pace reads a word's [Speed], and scales it by the guard's kind.
func (v *Vocabulary) Pace(a treefile.Args) Pace {
	speed := a.NumberValue("speed")
	return func(id fact.ID) (float32, bool) {
		given, known := speed.Peek(id)
		return min(given*v.Roster.Type(id).Speed, fastest), known
	}
}

// Move adds a word that takes only a speed.
func (v *Vocabulary) Move(name, about string, usual float32, node func(Pace) tree.Node) *treefile.Traits {
	return v.NodeWith(name, about, func(a treefile.Args) (tree.Node, error) { return node(v.Pace(a)), nil }, Speed(usual))
}

// moveTo is a task that goes to a place, which it asks for once.
func (v *Vocabulary) moveTo(name string, pace Pace, tolerance float32, goal func(fact.ID) (geom.Vec, bool)) tree.Node {
	return v.Sys.Nav.MoveTo(name, func(id fact.ID) (nav.Destination, bool) {
		place, found := goal(id)
		speed, paced := pace(id)
		return nav.Destination{Place: place, Tolerance: tolerance, Speed: speed}, found && paced
	})
}

// Endless adds a task that never ends, and whose work is done in every tick.
func (v *Vocabulary) Endless(name, about string, work func(id fact.ID, elapsed fact.Tick)) {
	kind := tree.NewKind[struct{}](v.Sys.Trees, name)
	v.Node(name, about, tree.Task(kind, struct{}{})).NeverEnds()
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
