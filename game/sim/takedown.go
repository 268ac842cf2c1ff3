package sim

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/actor"
)

// takedownReach is how near a guard or a body must be, and thudReach how far a fall is heard.
const takedownReach, thudReach = 1.3, 2.5

// victim returns whom Takedown would act on, and in words what it would do.
// A guard on its feet comes before a body.
func (m *Match) victim() (chosen fact.ID, text string) {
	p, place := &m.Player, m.playerPlace()
	switch {
	case !p.Hiding.IsZero():
		return chosen, ""
	case m.Facts.Alive(p.Dragging):
		return p.Dragging, "Drop"
	}
	var least float32
	m.nearby = m.guards.Near(place, takedownReach, m.nearby[:0])
	for _, id := range m.nearby {
		guard := m.guards.View(id)
		action, cost := "Take down", guard.Place.Dist(place)
		switch camera := !m.Kinds.Guard(guard.Kind).Walks; {
		case !m.Grid.Straight(place, guard.Place, touching) || !m.World.Clear(place, guard.Place):
			continue
		case guard.Down && !camera:
			action, cost = "Drag", cost+takedownReach
		case !m.guards.Unguarded(id):
			continue
		case camera:
			action = "Cut the wire"
		}
		if text == "" || cost < least {
			chosen, text, least = id, action, cost
		}
	}
	return chosen, text
}

func (m *Match) takeDown() {
	guard, text := m.victim()
	switch p := &m.Player; {
	case text == "":
	case guard == p.Dragging:
		m.dropBody()
	case m.guards.View(guard).Down:
		m.guards.Lift(guard)
		p.Dragging = guard
	default:
		m.guards.KnockOut(guard)
		if m.Kinds.Guard(m.guards.Spec(guard).Kind).Walks {
			m.takedowns++
		}
		m.Sound(m.OtherSound, actor.Cue{Kind: actor.Takedown, Place: m.Place(guard), Reach: thudReach, Who: guard})
	}
}

func (m *Match) dropBody() {
	if m.Facts.Alive(m.Player.Dragging) {
		m.guards.Drop(m.Player.Dragging)
	}
	m.Player.Dragging = fact.ID{}
}
