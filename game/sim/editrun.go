package sim

import (
	"errors"
	"fmt"

	"tiptoe/game/sim/view"
)

// loudest bounds the reach of a sandbox noise, in tiles.
const loudest = 64

func (s *sandbox) makeNoise(c Command) ([]Command, error) {
	if err := s.checkPlace(c.Place); err != nil {
		return nil, err
	}
	if !(c.Reach > 0 && c.Reach <= loudest) {
		return nil, fmt.Errorf("a noise carries up to %d tiles, not %g", loudest, c.Reach)
	}
	s.sys.Cues.Sound(s.sys.Roles.NoiseSource, view.Cue{Kind: view.Noise, Place: c.Place, Reach: c.Reach})
	return nil, nil
}

func (s *sandbox) raiseAlarm(c Command) ([]Command, error) {
	if c.On {
		c.Place = s.sys.Poses.Of(s.thief.ID).Place
	}
	err := s.checkPlace(c.Place)
	if err == nil {
		s.guards.Hunts.AlertEveryone(c.Place, c.On)
	}
	return nil, err
}

func (s *sandbox) knockOut(c Command) ([]Command, error) {
	id, found := s.guards.ByNumber(c.Number)
	switch {
	case !found:
		return nil, fmt.Errorf("there is no guard %d", c.Number)
	case s.guards.IsDown(id):
		return nil, fmt.Errorf("guard %d is down already", c.Number)
	}
	s.guards.Knockouts.KnockOut(id)
	return nil, nil
}

func (s *sandbox) editPlayer(c Command) ([]Command, error) {
	if s.thief.ID.IsZero() {
		return nil, errors.New("this match has no player")
	}
	if c.Op == opInvulnerable {
		defer s.thief.SetInvulnerable(c.On)
		return []Command{SetInvulnerable(s.thief.Invulnerable())}, nil
	}
	if c.Op == opInvisible {
		defer s.thief.SetInvisible(c.On)
		return []Command{SetInvisible(s.thief.Invisible)}, nil
	}
	if err := s.checkPlace(c.Place); err != nil {
		return nil, err
	}
	if err := s.checkStanding(c.Place.Cell()); err != nil {
		return nil, err
	}
	defer s.mover.Teleport(c.Place)
	return []Command{PlacePlayer(s.thief.Place())}, nil
}
