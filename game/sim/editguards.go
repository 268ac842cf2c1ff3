package sim

import (
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/world"
)

func (m *Match) addGuard(number int, given *levels.Guard) ([]Command, error) {
	if number == nextNumber {
		number = m.GuardCount()
	}
	if _, taken := m.guards.ByNumber(number); taken || given == nil || number < 0 {
		return nil, fmt.Errorf("guard %d cannot be added", number)
	}
	if number >= levels.MaxGuards {
		return nil, fmt.Errorf("a level holds at most %d guards", levels.MaxGuards)
	}
	spec := *given
	spec.Patrol = slices.Clone(spec.Patrol)
	if err := errors.Join(m.checkStanding(spec.At), m.checkGuard(spec)); err != nil {
		return nil, err
	}
	if err := m.guards.Add(number, &spec); err != nil {
		return nil, err
	}
	m.guards.ConnectCameras()
	return []Command{RemoveGuard(number)}, nil
}

func (m *Match) editGuard(c Command) ([]Command, error) {
	id, found := m.guards.ByNumber(c.Number)
	if !found {
		return nil, fmt.Errorf("there is no guard %d", c.Number)
	}
	spec := m.guards.Spec(id)
	switch c.Op {
	case opRemoveGuard:
		m.guards.Remove(id)
		return []Command{RestoreGuard(c.Number, spec)}, nil
	case opMoveGuard:
		return m.moveGuard(id, c)
	}
	undo := []Command{SetPatrol(c.Number, spec.Patrol)}
	spec.Patrol = slices.Clone(c.Patrol)
	if err := m.checkGuard(spec); err != nil {
		return nil, err
	}
	m.guards.Reassign(id, spec.At, spec.Patrol)
	return undo, nil
}

func (m *Match) moveGuard(id fact.ID, c Command) ([]Command, error) {
	if err := m.checkStanding(c.At); err != nil {
		return nil, err
	}
	spec := m.guards.Spec(id)
	m.guards.Teleport(id, c.At.Center())
	m.guards.Reassign(id, c.At, spec.Patrol)
	return []Command{MoveGuard(c.Number, spec.At)}, nil
}

func (m *Match) editPlayer(c Command) ([]Command, error) {
	p := &m.Player
	if p.ID.IsZero() {
		return nil, errors.New("this match has no player")
	}
	if c.Op == opInvisible {
		undo := []Command{SetInvisible(p.Invisible)}
		p.Invisible = c.On
		m.ShowPlayer()
		return undo, nil
	}
	if err := m.checkPlace(c.Place); err != nil {
		return nil, err
	}
	place, from := c.Place, m.playerPlace()
	if err := m.checkStanding(place.Cell()); err != nil {
		return nil, err
	}
	m.placePlayer(place)
	return []Command{PlacePlayer(from)}, nil
}

func (m *Match) setStart(at geom.Cell) ([]Command, error) {
	if err := m.checkStanding(at); err != nil {
		return nil, err
	}
	undo := []Command{SetStart(m.start)}
	if m.start = at; m.Now == 0 && !m.Player.ID.IsZero() {
		m.placePlayer(at.Center())
	}
	return undo, nil
}

func (m *Match) placePlayer(place geom.Vec) {
	p := &m.Player
	if !m.World.Fits(place, actor.PlayerRadius) {
		place = place.Cell().Center()
	}
	if m.World.Tile(place.Cell()) == world.Door {
		m.World.SetOpen(place.Cell(), true)
	}
	m.dropBody()
	if !p.Hiding.IsZero() {
		m.SetHiding(fact.ID{})
	}
	m.Poses.Rows[p.ID.Index()].Place = place
}
