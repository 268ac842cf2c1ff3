package sim

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

// Level returns the level with the sandbox's edits and without the marks of
// play: loot is back in its place, and guards are where they start.
func (m *Match) Level() *levels.Level {
	from := m.origin
	level := &levels.Level{
		Name: from.Name, Brief: from.Brief, Ambient: from.Ambient, Width: from.Width, Height: from.Height,
		Player: m.start, Coins: from.Coins, Tiles: make([]world.Tile, len(from.Tiles)),
		Things: m.Props.Things(), Trees: m.guards.TreeFiles(), Kinds: from.Kinds,
	}
	for i := range level.Tiles {
		level.Tiles[i] = m.World.Tile(level.Cell(i))
	}
	slices.SortStableFunc(level.Things, func(a, b levels.Thing) int { return cmp.Compare(level.Index(a.At), level.Index(b.At)) })
	level.Guards = m.renumberedGuards()
	return level
}

// renumberedGuards closes the gaps that removed guards left.
func (m *Match) renumberedGuards() (guards []levels.Guard) {
	renumbered := map[fact.ID]int{}
	for number := range m.GuardCount() {
		if id, present := m.guards.ByNumber(number); present {
			renumbered[id] = len(guards)
			guards = append(guards, m.guards.Spec(id))
		}
	}
	for i := range guards {
		if camera := &guards[i]; !m.Kinds.Guard(camera.Kind).Walks {
			operator, present := m.guards.Operator(camera)
			if camera.Operator = renumbered[operator]; !present {
				camera.Operator = -1
			}
		}
	}
	return guards
}

// Start returns where the level, as edited, starts the player.
func (m *Match) Start() geom.Cell { return m.start }
