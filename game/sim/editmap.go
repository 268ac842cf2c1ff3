package sim

import (
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/world"
)

// loudest bounds the reach of a sandbox noise, in tiles.
const loudest = 64

func (m *Match) paint(at geom.Cell, tile world.Tile, force bool) ([]Command, error) {
	switch {
	case tile > world.Cover || !m.origin.Contains(at):
		return nil, fmt.Errorf("%v cannot be painted: it is off the map", at)
	case tile == m.World.Tile(at):
		return nil, nil
	case tile == world.Door:
		return m.addThing(new(levels.NewThing(levels.Door, at)))
	case tile.Walkable() || !m.someoneOn(at):
	case force:
		m.vacate(at)
	default:
		return nil, fmt.Errorf("somebody is standing on %v", at)
	}
	return m.replace(at, tile), nil
}

// vacate moves everybody who reaches into a cell to the nearest other floor.
func (m *Match) vacate(at geom.Cell) {
	area := geom.Rect{Min: at.Center(), Max: at.Center()}.Grow(0.5 + actor.GuardRadius)
	for _, id := range m.guards.Near(at.Center(), 1.2, nil) {
		if area.Contains(m.Place(id)) {
			m.guards.Teleport(id, m.floorNear(m.Place(id), at))
		}
	}
	if !m.Player.ID.IsZero() && area.Contains(m.playerPlace()) {
		m.placePlayer(m.floorNear(m.playerPlace(), at))
	}
}

// floorNear returns the middle of the nearest walkable cell but one, or the place itself if there is none.
func (m *Match) floorNear(place geom.Vec, except geom.Cell) geom.Vec {
	best, found := place, false
	for ring := 1; !found && ring <= max(m.origin.Width, m.origin.Height); ring *= 2 {
		for y := -ring; y <= ring; y++ {
			for x := -ring; x <= ring; x++ {
				cell := place.Cell().Add(geom.C(x, y))
				if cell != except && m.World.Walkable(cell) && (!found || cell.Center().DistSq(place) < best.DistSq(place)) {
					best, found = cell.Center(), true
				}
			}
		}
	}
	return best
}

func (m *Match) someoneOn(at geom.Cell) bool {
	m.nearby = m.guards.Near(at.Center(), 0.5, m.nearby[:0])
	return len(m.nearby) > 0 || m.Occupied(at)
}

// replace clears a tile of its things and gives it another material.
func (m *Match) replace(at geom.Cell, tile world.Tile) (undo []Command) {
	was := m.World.Tile(at)
	if was != world.Door {
		undo = append(undo, Paint(at, was))
	}
	for _, prop := range m.Props.On(at) {
		undo = append(undo, AddThing(prop.Thing))
		m.Props.Remove(prop.Number)
	}
	if tile != was {
		m.World.SetTile(at, tile)
	}
	if tile.Walkable() != was.Walkable() {
		m.Nav.SetWalkable(at, tile.Walkable())
	}
	return undo
}

func (m *Match) addThing(thing *levels.Thing) (undo []Command, err error) {
	if thing == nil {
		return nil, errors.New("there is no thing to add")
	}
	if err := m.checkThing(*thing); err != nil {
		return nil, err
	}
	at := thing.At
	undo = []Command{RemoveThing(at)}
	switch others := m.Props.On(at); {
	case thing.Kind == levels.Door:
		undo = append(undo, m.replace(at, world.Door)...)
	case m.World.Tile(at) != world.Floor:
		return nil, fmt.Errorf("a %v needs floor, and %v is not", thing.Kind, at)
	case slices.ContainsFunc(others, func(other actor.Prop) bool { return other.Kind == thing.Kind }):
		return nil, fmt.Errorf("there is a %v on %v already", thing.Kind, at)
	default:
		for _, other := range others {
			undo = append(undo, AddThing(other.Thing))
		}
	}
	m.Props.Add(*thing)
	return undo, nil
}

func (m *Match) removeThings(at geom.Cell) ([]Command, error) {
	if !m.origin.Contains(at) || len(m.Props.On(at)) == 0 {
		return nil, fmt.Errorf("there is nothing on %v", at)
	}
	return m.replace(at, world.Floor), nil
}

func (m *Match) disturb(c Command) error {
	if err := m.checkPlace(c.Place); err != nil {
		return err
	}
	if c.Op == opAlarm {
		m.guards.AlertEveryone(c.Place, false)
		return nil
	}
	if !(c.Reach > 0 && c.Reach <= loudest) {
		return fmt.Errorf("a noise carries up to %d tiles, not %g", loudest, c.Reach)
	}
	m.Sound(m.OtherSound, actor.Cue{Kind: actor.Noise, Place: c.Place, Reach: c.Reach})
	return nil
}
