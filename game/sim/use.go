package sim

import (
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
)

const (
	// useReach is how near the middle of a door, a lamp or a hiding place must be.
	useReach = 1.45
	// touching is the radius of a reach that no gap between two solid corners lets through.
	touching = 0.01
	// signReach is how near a sign is read.
	signReach = 1.6
)

// Prompt is an action on offer. Its text is empty if there is none.
type Prompt struct {
	Text  string
	Place geom.Vec
}

// Prompts is what the player could do or read just now.
type Prompts struct {
	Use, Takedown Prompt
	Sign          string
}

// Prompts returns what pressing each action would do.
func (m *Match) Prompts() (prompts Prompts) {
	if m.Player.ID.IsZero() || m.phase != Playing {
		return prompts
	}
	if prop, text := m.usable(); text != "" {
		prompts.Use = Prompt{text, prop.At.Center()}
	}
	if guard, text := m.victim(); text != "" {
		prompts.Takedown = Prompt{text, m.Place(guard)}
	}
	sign, _ := m.nearest(signReach, func(prop actor.Prop) bool { return prop.Kind == levels.Sign })
	prompts.Sign = sign.Text
	return prompts
}

func (m *Match) act(controls Controls) {
	if m.Player.Gait = controls.Gait; int(controls.Gait) >= len(gaits) {
		m.Player.Gait = actor.Walk
	}
	if controls.Use {
		m.use()
	}
	if controls.Takedown {
		m.takeDown()
	}
	if controls.Throw {
		m.throw(controls.Aim)
	}
}

// nearest returns the nearest wanted prop within reach that no wall is in the way of.
func (m *Match) nearest(reach float32, wanted func(actor.Prop) bool) (best actor.Prop, found bool) {
	place := m.playerPlace()
	for _, prop := range m.propsNear(reach) {
		middle := prop.At.Center()
		nearer := !found || middle.DistSq(place) < best.At.Center().DistSq(place)
		if nearer && wanted(prop) && m.World.Clear(place, middle) {
			best, found = prop, true
		}
	}
	return best, found
}

// usable returns what Use would act on, and in words what it would do.
func (m *Match) usable() (actor.Prop, string) {
	prop, found := m.nearest(useReach, func(prop actor.Prop) bool { return m.useText(prop) != "" })
	if !found {
		return prop, ""
	}
	return prop, m.useText(prop)
}

func (m *Match) useText(prop actor.Prop) string {
	switch hiding := m.Player.Hiding; {
	case !hiding.IsZero() && prop.ID == hiding:
		return "Come out"
	case !hiding.IsZero():
	case prop.Kind == levels.HidingPlace && m.canHideIn(prop):
		return "Hide"
	case prop.Kind == levels.Lamp && prop.Dark:
		return "Light"
	case prop.Kind == levels.Lamp:
		return "Put out"
	case prop.Kind != levels.Door:
	case m.World.IsOpen(prop.At) && !m.Occupied(prop.At):
		return "Close"
	case m.World.IsOpen(prop.At):
	case !prop.Locked:
		return "Open"
	case m.HasKey(prop.Name):
		return "Unlock"
	default:
		return "Needs the " + prop.Name + " key"
	}
	return ""
}

func (m *Match) canHideIn(place actor.Prop) bool {
	p := &m.Player
	return p.Dragging.IsZero() && m.Now >= p.CannotHideUntil && m.Grid.Straight(m.playerPlace(), place.At.Center(), touching)
}

func (m *Match) use() {
	prop, text := m.usable()
	switch p := &m.Player; {
	case text == "":
	case !p.Hiding.IsZero():
		m.SetHiding(fact.ID{})
	case prop.Kind == levels.HidingPlace:
		m.Poses.Rows[p.ID.Index()].Place, m.hidAt = prop.At.Center(), m.Now
		m.SetHiding(prop.ID)
	case prop.Kind == levels.Lamp:
		m.Props.Switch(prop.Number, p.ID)
	case m.World.IsOpen(prop.At):
		m.swing(prop.At, false, actor.DoorClosed)
	default:
		m.openDoor(prop.At)
	}
}

// HasKey reports whether the player carries a key.
func (m *Match) HasKey(name string) bool {
	return slices.ContainsFunc(m.Player.Keys, func(key string) bool { return strings.EqualFold(key, name) })
}

func (m *Match) openDoor(at geom.Cell) {
	middle := at.Center()
	m.props = m.Props.In(geom.Rect{Min: middle, Max: middle}, m.props[:0])
	for _, door := range m.props {
		switch {
		case !door.Locked:
		case m.HasKey(door.Name):
			m.Props.Unlock(door.Number)
			m.Announce(actor.Cue{Kind: actor.DoorUnlocked, Place: middle, Text: door.Name})
		default:
			if m.rattledAt == 0 || m.Now >= m.rattledAt+fact.Second {
				m.rattledAt = m.Now
				m.Announce(actor.Cue{Kind: actor.DoorLocked, Place: middle, Text: door.Name})
			}
			return
		}
	}
	m.swing(at, true, actor.DoorOpened)
}

func (m *Match) swing(door geom.Cell, open bool, kind actor.CueKind) {
	m.World.SetOpen(door, open)
	m.Sound(m.Player.ID, actor.Cue{Kind: kind, Place: door.Center(), Reach: gaits[m.Player.Gait].doorReach, Who: m.Player.ID})
}
