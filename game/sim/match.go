package sim

import (
	"fmt"

	"tiptoe/ai/digest"
	"tiptoe/assets"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/goal"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/tool"
	"tiptoe/game/sim/view"
	"tiptoe/game/sim/words"
	"tiptoe/levels"
	"tiptoe/world"
)

// loadWork bounds the route tables built before the first tick, in the units of
// package route. What is left of them is built a little each tick.
const loadWork = 250_000_000

// Mode says what part the player has in a match.
type Mode uint8

// The modes.
const (
	Played   Mode = iota
	Practice      // The player cannot be harmed, and the run never ends.
	NoPlayer
)

// Options says how a match is run.
type Options struct {
	Seed  uint64
	Mode  Mode
	Skill view.Skill
	// Poll gives every tree a pass every tick.
	Poll bool
	// Shipped stands in for the game's own tree files, as a replay does.
	Shipped    []levels.TreeFile
	Extensions Extensions
}

// Controls is what the player does in one tick.
type Controls = thief.Controls

// Match is a level being played. Its parts are open for reading: only Step and Apply may change it.
type Match struct {
	*core.Systems
	Guards *guard.Garrison
	Props  *prop.Set
	Thief  *thief.Thief
	Coins  *tool.Coins
	Goals  *goal.List
	// Inboxes holds what the guards have told each other.
	Inboxes *words.Inboxes

	origin   *levels.Level
	options  Options
	mover    *thief.Mover
	tools    []tool.Tool
	referee  *referee
	sandbox  *sandbox
	taskHash *digest.Digest
}

// New sets a match up. The level must not change afterwards. Separate matches may be set up and stepped at the same time.
func New(level *levels.Level, options Options) (*Match, error) {
	m, err := newEmpty(level, options)
	if err != nil {
		return nil, err
	}
	if options.Mode != NoPlayer {
		m.Thief.Enter(level.Player.Center(), level.Coins, options.Mode == Practice)
		m.Thief.AddSupplies(level.Supplies)
	}
	if err := m.Guards.Add(0, level.Guards); err != nil {
		return nil, err
	}
	for i := range level.Things {
		m.Props.Add(&level.Things[i])
	}
	m.Goals.Settle()
	m.Grid.Prepare(loadWork)
	return m, nil
}

// newEmpty wires the parts of a match together, with nobody and nothing in it.
func newEmpty(level *levels.Level, options Options) (m *Match, err error) {
	if options.Shipped == nil {
		options.Shipped = assets.Trees()
	}
	sys := core.New(level, options.Seed)
	sys.Trees.SetPolling(options.Poll)
	sys.Skill = options.Skill
	m = &Match{Systems: sys, Props: prop.NewSet(sys, options.Extensions.rules()), Thief: thief.New(sys), origin: level, options: options}
	m.Inboxes = words.NewInboxes(sys)
	addWords := func(v *Vocabulary) {
		words.Add(v, m.Inboxes)
		options.Extensions.addWords(v)
	}
	if m.Guards, err = guard.New(sys, m.Props, level, options.Shipped, addWords); err != nil {
		return nil, err
	}
	m.taskHash, m.mover = m.watchGuards(), thief.NewMover(m.Thief, m.Props, m.Guards.Knockouts)
	takedown := tool.NewTakedown(sys, m.Thief, m.mover, m.Guards)
	m.Coins = tool.NewCoins(sys, m.Thief)
	people := tool.NewPeople(sys, m.Thief, m.Guards)
	hands := tool.Hands{Thief: m.Thief, Props: m.Props, People: people}
	m.tools = []tool.Tool{
		hands, takedown, m.Coins, tool.Smoke{Thief: m.Thief, Guards: m.Guards}, tool.Wedges{Hands: hands}, tool.Shoves{People: people},
		tool.NewDisguise(people, m.Props),
	}
	m.Goals = goal.New(level, goal.Parts{Sys: sys, Thief: m.Thief, Props: m.Props, Guards: m.Guards, Inboxes: m.Inboxes})
	m.mover.LetPass(m.Goals.IsFreed)
	m.referee = &referee{
		sys: sys, thief: m.Thief, mover: m.mover, props: m.Props, sightings: m.Guards.Sightings, takedown: takedown,
		goals: m.Goals, checkpoints: newCheckpoints(m),
	}
	m.sandbox = &sandbox{sys: sys, origin: level, guards: m.Guards, props: m.Props, thief: m.Thief, mover: m.mover, start: level.Player}
	core.Keep(sys, &m.referee.ending)
	core.Keep(sys, &m.sandbox.start)
	return m, nil
}

// Options returns what the match was set up with.
func (m *Match) Options() Options { return m.options }

// Origin returns the level as it was loaded.
func (m *Match) Origin() *levels.Level { return m.origin }

// Status returns how the run stands.
func (m *Match) Status() view.Status {
	status := m.referee.status()
	status.TimeOfDay = view.ReadClock(m.origin.Clock, m.Now)
	return status
}

// Hash sums up what has happened: every task's start and end, and the present
// places and every fact. It does not depend on how the trees were scheduled.
func (m *Match) Hash() string {
	d, status := *m.taskHash, m.Status()
	d.Int(int(m.Now), int(m.Alarm.Until()), int(status.Phase), status.Takedowns)
	m.Facts.Digest(&d)
	m.Thief.Digest(&d)
	m.Props.Digest(&d)
	m.Goals.Digest(&d)
	m.Guards.Digest(&d)
	return fmt.Sprintf("%016x", uint64(d))
}

// CheckTrees builds a level's own trees without setting up its map. Its results are those of [guard.Library.Check].
func CheckTrees(level *levels.Level, extensions ...Extension) (replacements, warnings []string, broken []error) {
	bare := *level
	bare.Width, bare.Height, bare.Tiles = 1, 1, []world.Tile{world.Floor}
	m, err := newEmpty(&bare, Options{Extensions: extensions})
	if err != nil {
		return nil, nil, []error{err}
	}
	return m.Guards.Library().Check(level.Guards)
}
