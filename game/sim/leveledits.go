package sim

import (
	"reflect"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

// LevelEdits returns the commands that turn the match as it started into the level as it is now edited.
func (m *Match) LevelEdits() []Command {
	edited := m.Level()
	var edits []Command
	if !slices.Equal(edited.Trees, m.origin.Trees) {
		edits = append(edits, SwapTrees(edited.Trees))
	}
	leave, come := m.guardEdits()
	edits = append(edits, leave...)

	changed := changedThings(m.origin.Things, edited.Things)
	var solids []Command
	for i, tile := range edited.Tiles {
		at := edited.Cell(i)
		if len(changed) > 0 && changed[at] {
			edits = append(edits, RemoveThing(at))
		} else if tile == m.origin.Tiles[i] {
			continue
		}
		if tile.Walkable() {
			edits = append(edits, Paint(at, world.Floor))
		} else {
			solids = append(solids, Paint(at, tile))
		}
	}
	// The player steps aside once the floor is laid, and before the walls go up.
	if edited.Player != m.origin.Player {
		edits = append(edits, PlacePlayer(edited.Player.Center()))
	}
	edits = append(edits, solids...)
	for _, thing := range edited.Things {
		if changed[thing.At] {
			edits = append(edits, AddThing(thing))
		}
	}
	return append(edits, come...)
}

// guardEdits removes the guards who are not as they started, and adds them as they are.
func (m *Match) guardEdits() (leave, come []Command) {
	for number := range m.GuardCount() {
		id, present := m.guards.ByNumber(number)
		var now levels.Guard
		if present {
			now = m.standable(id)
		}
		if number < len(m.origin.Guards) {
			if present && reflect.DeepEqual(now, m.origin.Guards[number]) {
				continue
			}
			leave = append(leave, RemoveGuard(number))
		}
		if present {
			come = append(come, Command{Op: opAddGuard, Number: number, Guard: &now})
		}
	}
	return leave, come
}

// changedThings returns the tiles on which two lists of things differ.
func changedThings(before, after []levels.Thing) map[geom.Cell]bool {
	surplus := map[levels.Thing]int{}
	for _, thing := range before {
		surplus[thing]--
	}
	for _, thing := range after {
		surplus[thing]++
	}
	changed := map[geom.Cell]bool{}
	for thing, count := range surplus {
		if count != 0 {
			changed[thing.At] = true
		}
	}
	return changed
}
