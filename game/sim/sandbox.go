package sim

import (
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/levels"
	"tiptoe/world"
)

// sandbox carries out commands, and knows the level that they have made.
// A command may come from a damaged replay, so nothing in it is taken on trust.
type sandbox struct {
	sys    *core.Systems
	origin *levels.Level
	guards *guard.Garrison
	props  *prop.Set
	thief  *thief.Thief
	mover  *thief.Mover
	// start is where the level starts the player.
	start geom.Cell
}

// operations holds what each command does, and whether it changes the level itself.
var operations = map[string]struct {
	apply      func(*sandbox, Command) (undo []Command, err error)
	editsLevel bool
}{
	opAddGuard:     {(*sandbox).addGuard, true},
	opRemoveGuard:  {(*sandbox).editGuard, true},
	opMoveGuard:    {(*sandbox).editGuard, true},
	opSetPatrol:    {(*sandbox).editGuard, true},
	opSwapTrees:    {(*sandbox).swapTrees, true},
	opPaint:        {(*sandbox).paint, true},
	opAddThing:     {(*sandbox).addThing, true},
	opRemoveThings: {(*sandbox).removeThings, true},
	opSetStart:     {(*sandbox).setStart, true},
	opNoise:        {(*sandbox).makeNoise, false},
	opAlarm:        {(*sandbox).raiseAlarm, false},
	opInvisible:    {(*sandbox).editPlayer, false},
	opInvulnerable: {(*sandbox).editPlayer, false},
	opSetFact:      {(*sandbox).setFact, false},
	opKnockOut:     {(*sandbox).knockOut, false},
	opPlacePlayer:  {(*sandbox).editPlayer, false},
}

// Apply carries a command out between ticks and returns the commands that undo
// it, in order. A refused command changes nothing.
func (m *Match) Apply(c Command) (undo []Command, err error) {
	if !c.Known() {
		return nil, fmt.Errorf("unknown command %q", c.Op)
	}
	defer m.Events.Flush()
	if undo, err = operations[c.Op].apply(m.sandbox, c); err == nil && slices.Contains([]string{opAddGuard, opRemoveGuard, opPaint, opAddThing, opRemoveThings}, c.Op) {
		m.Edits.Set(m.Edits.Peek() + 1)
	}
	return undo, err
}

// Start returns where the level, as edited, starts the player.
func (m *Match) Start() geom.Cell { return m.sandbox.start }

// Level returns the level with the sandbox's edits and without the marks of
// play: loot is back in its place, and guards are where they start.
func (m *Match) Level() *levels.Level {
	from := m.origin
	level := &levels.Level{
		Name: from.Name, Brief: from.Brief, Job: from.Job, Ambient: from.Ambient, Width: from.Width, Height: from.Height, Kinds: from.Kinds, Clock: from.Clock,
		Player: m.Start(), Coins: from.Coins, Supplies: from.Supplies, Tiles: make([]world.Tile, len(from.Tiles)),
		Guards: m.Guards.Specs(), Things: m.Props.Things(), Trees: m.Guards.Library().Files(),
	}
	for i := range level.Tiles {
		level.Tiles[i] = m.World.Tile(level.Cell(i))
	}
	slices.SortStableFunc(level.Things, level.Kinds.CompareThings)
	level.Decor = from.Decor
	level.Decor.Furniture = level.FittingFurniture()
	return level
}

func within(value, low, high float32) bool { return value >= low && value <= high }

func (s *sandbox) checkPlace(place geom.Vec) error {
	if !(geom.Rect{Max: geom.V(float32(s.origin.Width), float32(s.origin.Height))}).Contains(place) {
		return fmt.Errorf("%v is off the map", place)
	}
	return nil
}

func (s *sandbox) checkStanding(at geom.Cell) error {
	if !s.sys.World.Walkable(at) {
		return fmt.Errorf("nobody can stand on %v", at)
	}
	return nil
}
