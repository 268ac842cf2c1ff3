package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/levels"
	"tiptoe/world"
)

// AddGuards puts guards on the free floor round a tile. Patrollers and dogs are given a round.
func (e *Editor) AddGuards(kind levels.GuardKind, at geom.Cell, count int) error {
	cells, shortage := e.room(at, count, nil)
	commands := make([]sim.Command, len(cells))
	for i, cell := range cells {
		guard := e.match.Kinds.Guard(kind).New(cell)
		if t := e.match.Kinds.Guard(kind); t.Patrols {
			guard.Patrol = e.patrols.Patrol(e.match.Ground(t), cell, e.match.Seed+uint64(e.match.Guards.Count()+i))
		}
		commands[i] = sim.AddGuard(guard)
	}
	return cmp.Or(e.Do(commands...), shortage)
}

// MoveGuards puts guards on the free floor round a tile. They keep their rounds.
func (e *Editor) MoveGuards(numbers []int, to geom.Cell) error {
	cells, shortage := e.room(to, len(numbers), numbers)
	commands := make([]sim.Command, len(cells))
	for i, cell := range cells {
		commands[i] = sim.MoveGuard(numbers[i], cell)
	}
	return cmp.Or(e.Do(commands...), shortage)
}

// RemoveGuards removes guards.
func (e *Editor) RemoveGuards(numbers []int) error {
	if len(numbers) == 0 {
		return errors.New("there is no guard there")
	}
	commands := make([]sim.Command, len(numbers))
	for i, number := range numbers {
		commands[i] = sim.RemoveGuard(number)
	}
	return e.Do(commands...)
}

// round is a patrol that is being drawn. The zero value is none.
type round struct {
	guard int
	// steps is the height of the undo stack with its first stop.
	steps int
}

// AddStop adds a stop to a guard's round, as a step of its own. The first since
// Begin starts a new round. A sentry who is given a round becomes a patroller.
func (e *Editor) AddStop(number int, at geom.Cell) error {
	e.timeline.CatchUp()
	guard, present := e.match.Guards.Spec(number)
	switch {
	case !present:
		return errors.New("click the guard whose patrol this is")
	case !e.match.Kinds.Guard(guard.Kind).Walks:
		return errors.New("a camera cannot walk")
	case !e.match.World.Walkable(at):
		return fmt.Errorf("nobody can stand on %v", at)
	case !e.match.Grid.Connected(guard.At, at):
		return fmt.Errorf("guard %d has no way to %v", number, at)
	case guard.Tree != "" && !e.match.Guards.Patrols(number):
		return fmt.Errorf("guard %d would never walk it: %s has no patrol", number, guard.Tree)
	}
	if e.round.steps == 0 || e.round.guard != number || e.round.steps > len(e.undo) {
		guard.Patrol, e.round = nil, round{number, len(e.undo) + 1}
	}
	guard.Patrol, e.joined = append(slices.Clip(guard.Patrol), levels.Stop{At: at}), false
	if !e.match.Guards.Patrols(number) {
		guard.Kind = levels.Patroller
		return e.Do(sim.RemoveGuard(number), sim.RestoreGuard(number, guard))
	}
	return e.Do(sim.SetPatrol(number, guard.Patrol))
}

// MovePlayer puts the player on a place, and makes that the level's start.
func (e *Editor) MovePlayer(to geom.Vec) error {
	return e.Do(sim.SetStart(to.Cell()), sim.PlacePlayer(to))
}

// room returns up to count floor tiles with nobody on them but those who are
// leaving, the nearest by walking first, and an error if there are too few.
func (e *Editor) room(from geom.Cell, count int, leaving []int) (free []geom.Cell, err error) {
	e.timeline.CatchUp()
	m := e.match
	if !m.World.Walkable(from) {
		return nil, fmt.Errorf("nobody can stand on %v", from)
	}
	taken := map[geom.Cell]bool{}
	for id := range m.Guards.All() {
		if !slices.Contains(leaving, m.Guards.Number(id)) {
			taken[m.Place(id).Cell()] = true
		}
	}
	if !m.Thief.ID.IsZero() {
		taken[m.Place(m.Thief.ID).Cell()] = true
	}
	seen := map[geom.Cell]bool{from: true}
	for queue := []geom.Cell{from}; len(queue) > 0 && len(free) < count; queue = queue[1:] {
		if cell := queue[0]; !taken[cell] && m.World.Tile(cell) == world.Floor {
			free = append(free, cell)
		}
		for _, side := range geom.Sides {
			if next := queue[0].Add(side); !seen[next] && m.World.Walkable(next) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	if len(free) < count {
		err = fmt.Errorf("there is room for only %d of %d", len(free), count)
	}
	return free, err
}
