package sim

import (
	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree/treefile"
	"tiptoe/assets"
	"tiptoe/game/sim/actor"
	"tiptoe/game/sim/guard"
	"tiptoe/levels"
	"tiptoe/world"
)

// loadWork bounds the route tables built before the first tick, in the units of
// package route. What is left of them is built a little each tick.
const loadWork = 100_000_000

// Options says how a match is run.
type Options struct {
	Seed     uint64
	Scenario Scenario
	// Poll gives every tree a pass every tick.
	Poll bool
	// Shipped stands in for the game's own tree files, as a replay does.
	Shipped []levels.TreeFile
}

// Match is a level being played. Its stage is open for reading only.
type Match struct {
	*actor.Stage
	guards  *guard.Garrison
	origin  *levels.Level
	options Options
	state

	notebook notebook
	timings  Timings
	props    []actor.Prop
	nearby   []fact.ID
}

// state is the match's own plain data.
type state struct {
	// start is where the level starts the player.
	start     geom.Cell
	phase     Phase
	endedAt   fact.Tick
	takedowns int
	// strides is the distance at each gait since its last footstep, so that mixing gaits hides none.
	strides [len(gaits)]float32
	// hidAt and rattledAt are when the player last hid, and last tried a locked door.
	hidAt, rattledAt fact.Tick
	coins            [coinsAloft]flight
	// deeds is a running hash of every task's start and end.
	deeds digest.Digest
}

// New sets a match up. The level must not change afterwards. Separate matches
// may be set up and stepped at the same time.
func New(level *levels.Level, options Options) (*Match, error) {
	if options.Shipped == nil {
		options.Shipped = assets.Trees()
	}
	m := &Match{Stage: actor.NewStage(level, options.Seed), origin: level, options: options}
	m.start = level.Player
	var err error
	if m.guards, err = guard.New(m.Stage, level.Trees, options.Shipped); err != nil {
		return nil, err
	}
	m.watchTrees()
	m.Trees.SetPolling(options.Poll)
	if options.Scenario != Patrol {
		m.addPlayer(level.Player.Center(), level.Coins)
	}
	for number := range level.Guards {
		if err := m.guards.Add(number, &level.Guards[number]); err != nil {
			return nil, err
		}
	}
	m.guards.ConnectCameras()
	for _, thing := range level.Things {
		m.Props.Add(thing)
	}
	m.Grid.Prepare(loadWork)
	return m, nil
}

func (m *Match) addPlayer(place geom.Vec, coins int) {
	id := m.Spawn(actor.PlayerRole, place)
	m.Player = actor.Player{ID: id, Health: actor.FullHealth, Coins: coins, Unharmed: m.options.Scenario != Played}
	m.Player.Light = m.World.Light(place)
	m.Senses.SetTeam(id, actor.Intruders)
	m.ShowPlayer()
}

// Options returns what the match was set up with.
func (m *Match) Options() Options { return m.options }

// Origin returns the level as it was loaded.
func (m *Match) Origin() *levels.Level { return m.origin }

// SetPolling turns sleep off or on again. The outcome is the same either way.
func (m *Match) SetPolling(on bool) { m.Trees.SetPolling(on) }

// Polling reports whether every tree gets a pass every tick.
func (m *Match) Polling() bool { return m.Trees.Polling() }

// Vocabulary lists the names that a guard's tree file may use.
func (m *Match) Vocabulary() []treefile.Entry { return m.guards.Vocabulary() }

// CheckTrees builds a level's own trees without setting up its map. It warns of
// what will keep them awake and of unused definitions, and returns each tree's mistake.
func CheckTrees(level *levels.Level) (warnings []string, broken []error) {
	bare := &levels.Level{Width: 1, Height: 1, Tiles: []world.Tile{world.Floor}, Kinds: level.Kinds}
	guards, err := guard.New(actor.NewStage(bare, 0), level.Trees, assets.Trees())
	if err != nil {
		return nil, []error{err}
	}
	return guards.CheckTrees(level.Guards)
}
