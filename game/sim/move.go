package sim

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/world"
)

// gaits gives each gait's speed in tiles a second, and the tiles between
// footsteps and that a footstep and a door carry.
var gaits = [...]struct{ speed, stride, stepReach, doorReach float32 }{
	actor.Sneak: {2.2, 0.7, 0.6, 1},
	actor.Walk:  {3.4, 1.0, 2.5, 3},
	actor.Run:   {5.4, 1.4, 7, 7},
}

const (
	dragSpeed, towLength = 1.6, 0.7
	// turnRate is how many degrees the player turns in a tick.
	turnRate = 18
	// pickUpReach is how near a thing is picked up, and the exit taken.
	pickUpReach = 0.7
	// settle is how long a held direction is ignored after hiding.
	settle = fact.Second / 2
)

func (m *Match) playerPlace() geom.Vec { return m.Place(m.Player.ID) }

func (m *Match) move(controls Controls) {
	p, push := &m.Player, controls.push()
	p.Speed = 0
	if !p.Hiding.IsZero() {
		if push.IsZero() || m.Now < m.hidAt+settle {
			return
		}
		m.SetHiding(fact.ID{})
	}
	if !push.IsZero() {
		m.stepPlayer(push)
	}
	m.tow()
	m.pickUp()
	m.bump()
}

func (m *Match) stepPlayer(push geom.Vec) {
	p, gait := &m.Player, gaits[m.Player.Gait]
	if !p.Dragging.IsZero() {
		gait.speed = dragSpeed
	}
	pose := &m.Poses.Rows[p.ID.Index()]
	from := pose.Place
	if ahead := from.Add(push.Unit().Scale(actor.PlayerRadius + 0.1)).Cell(); m.World.Tile(ahead) == world.Door && !m.World.IsOpen(ahead) {
		m.openDoor(ahead)
	}
	pose.Place = m.World.Slide(from, push.Scale(gait.speed/float32(fact.Second)), actor.PlayerRadius)
	pose.Facing = pose.Facing.TurnToward(push.Unit(), geom.Heading(turnRate))
	moved := pose.Place.Dist(from)
	p.Speed = moved * float32(fact.Second)
	if m.strides[p.Gait] += moved; m.strides[p.Gait] >= gait.stride {
		m.strides[p.Gait] = 0
		m.Sound(p.ID, actor.Cue{Kind: actor.Footstep, Place: pose.Place, Reach: gait.stepReach, Who: p.ID})
	}
}

// tow pulls a dragged body along, and lets go of one that the sandbox removed.
func (m *Match) tow() {
	body := m.Player.Dragging
	if !m.Facts.Alive(body) {
		m.Player.Dragging = fact.ID{}
		return
	}
	player := m.playerPlace()
	rope := m.Place(body).Sub(player)
	if rope.LenSq() <= towLength*towLength {
		return
	}
	place := player.Add(rope.Unit().Scale(towLength))
	if !m.World.Walkable(place.Cell()) || !m.World.Clear(player, place) {
		place = player
	}
	m.guards.Teleport(body, place)
	m.Poses.Rows[body.Index()].Facing = rope.Unit().Scale(-1)
}

func (m *Match) pickUp() {
	p := &m.Player
	for _, prop := range m.propsNear(pickUpReach) {
		cue := actor.Cue{Place: prop.At.Center(), Who: p.ID}
		switch prop.Kind {
		case levels.Door:
			// One who slips through behind a guard leaves the latch off, and so cannot be locked in.
			if prop.At == m.playerPlace().Cell() {
				m.Props.Unlock(prop.Number)
			}
			continue
		case levels.Loot:
			cue.Kind = actor.LootTaken
		case levels.Coin:
			cue.Kind = actor.CoinTaken
			p.Coins++
		case levels.Key:
			cue.Kind, cue.Text = actor.KeyTaken, prop.Name
			p.Keys = append(p.Keys[:len(p.Keys):len(p.Keys)], prop.Name)
		default:
			continue
		}
		m.Props.Take(prop.Number)
		m.Announce(cue)
		if prop.Kind == levels.Loot && m.Status().ExitOpen {
			m.Announce(actor.Cue{Kind: actor.ExitOpened, Place: cue.Place})
		}
	}
}

func (m *Match) bump() {
	if !m.Player.Exposed() {
		return
	}
	m.nearby = m.Nav.Near(m.playerPlace(), actor.PlayerRadius+actor.GuardRadius, m.nearby[:0])
	for _, guard := range m.nearby {
		m.Senses.Touched(guard, m.Player.ID)
	}
}

// propsNear returns the props within reach of the player. The slice stands until the next call.
func (m *Match) propsNear(reach float32) []actor.Prop {
	place := m.playerPlace()
	found := m.Props.In(geom.Rect{Min: place, Max: place}.Grow(reach), m.props[:0])
	m.props = found[:0]
	for _, prop := range found {
		if prop.At.Center().DistSq(place) <= reach*reach {
			m.props = append(m.props, prop)
		}
	}
	return m.props
}
