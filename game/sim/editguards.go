package sim

import (
	"errors"
	"fmt"
	"slices"

	"tiptoe/levels"
)

func (s *sandbox) addGuard(c Command) ([]Command, error) {
	number := c.Number
	if number == nextNumber {
		number = s.guards.Count()
	}
	if _, taken := s.guards.ByNumber(number); taken || c.Guard == nil || number < 0 {
		return nil, fmt.Errorf("guard %d cannot be added", number)
	}
	if number >= levels.MaxGuards {
		return nil, fmt.Errorf("a level holds at most %d guards", levels.MaxGuards)
	}
	spec := *c.Guard
	spec.Patrol = slices.Clone(spec.Patrol)
	if err := errors.Join(s.checkStanding(spec.At), s.checkGuard(spec)); err != nil {
		return nil, err
	}
	if err := s.guards.Add(number, []levels.Guard{spec}); err != nil {
		return nil, err
	}
	return []Command{RemoveGuard(number)}, nil
}

func (s *sandbox) editGuard(c Command) (undo []Command, err error) {
	id, found := s.guards.ByNumber(c.Number)
	if !found {
		return nil, fmt.Errorf("there is no guard %d", c.Number)
	}
	spec, _ := s.guards.Spec(c.Number)
	switch c.Op {
	case opRemoveGuard:
		s.guards.Remove(id)
		return []Command{RestoreGuard(c.Number, spec)}, nil
	case opMoveGuard:
		undo, spec.At = []Command{MoveGuard(c.Number, spec.At)}, c.At
		if err = s.checkStanding(c.At); err == nil {
			s.guards.Teleport(id, c.At.Center())
		}
	default:
		undo, spec.Patrol = []Command{SetPatrol(c.Number, spec.Patrol)}, slices.Clone(c.Patrol)
		err = s.checkGuard(spec)
	}
	if err != nil {
		return nil, err
	}
	s.guards.Reassign(id, &spec)
	return undo, nil
}

func (s *sandbox) checkGuard(g levels.Guard) error {
	offMap := slices.ContainsFunc(g.Patrol, func(stop levels.Stop) bool {
		return !s.origin.Contains(stop.At) || stop.Wait < 0 || !within(stop.Facing, -360, 360)
	})
	if offMap || s.sys.Kinds.Guard(g.Kind) == nil || !within(g.Facing, -360, 360) || !within(g.Sweep, 0, 360) ||
		!within(g.Sight.Range, 0, 2*levels.MaxSide) || !within(g.Sight.Angle, 0, 360) {
		return fmt.Errorf("the guard at %v has a kind, sight, facing or patrol that no level can hold", g.At)
	}
	return nil
}

func (s *sandbox) swapTrees(c Command) ([]Command, error) {
	before := s.guards.Library().Files()
	users, err := s.guards.SwapTrees(c.Trees, c.Users)
	return []Command{SwapTrees(before, users...)}, err
}
