package sim

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/game/sim/guard"
	"tiptoe/levels"
	"tiptoe/sense"
)

// GuardView is a guard as a player may see it.
type GuardView = guard.View

// GuardCount is one more than the highest guard number. A removed guard leaves a gap.
func (m *Match) GuardCount() int { return m.guards.Count() }

// Guard returns the guard with a number, if there is one.
func (m *Match) Guard(number int) (GuardView, bool) {
	id, found := m.guards.ByNumber(number)
	if !found {
		return GuardView{}, false
	}
	return m.guards.View(id), true
}

// GuardID returns the guard with a number, if there is one. It costs far less than [Match.Guard].
func (m *Match) GuardID(number int) (fact.ID, bool) { return m.guards.ByNumber(number) }

// GuardNumber returns the number of a guard, or -1 for any other thing.
func (m *Match) GuardNumber(id fact.ID) int { return m.guards.Number(id) }

// Placing returns a guard as the level places it, with its patrol.
func (m *Match) Placing(number int) (levels.Guard, bool) {
	id, found := m.guards.ByNumber(number)
	if !found {
		return levels.Guard{}, false
	}
	return m.guards.Spec(id), true
}

// GuardsIn appends the guards in an area, by number.
func (m *Match) GuardsIn(area geom.Rect, dst []GuardView) []GuardView { return m.guards.In(area, dst) }

// Cone returns the outline that detection uses for a guard's sight.
func (m *Match) Cone(sight levels.Sight) *sense.Cone {
	return m.Senses.Cone(sight.Range, sight.Angle/2)
}

// Patrols reports whether a guard's tree has a patrol in it.
func (m *Match) Patrols(number int) bool {
	id, found := m.guards.ByNumber(number)
	return found && m.guards.Patrols(id)
}

// PropsIn appends the things whose tile's middle is in an area, leaving out what was taken.
func (m *Match) PropsIn(area geom.Rect, dst []actor.Prop) []actor.Prop { return m.Props.In(area, dst) }

// Objectives appends the loot and keys not yet taken, and the exits.
func (m *Match) Objectives(dst []actor.Prop) []actor.Prop { return m.Props.Objectives(dst) }

// Ghost returns where the guards last saw the player.
func (m *Match) Ghost() actor.Ghost { return m.guards.Ghost() }

// Beliefs visits each cell of an area where searchers think the player could be, with a weight from 0 to 1.
func (m *Match) Beliefs(area geom.Rect, visit func(geom.Cell, float32)) {
	m.guards.Beliefs(area, visit)
}
