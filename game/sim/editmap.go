package sim

import (
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
	"tiptoe/world"
)

// brightest bounds, in tiles, the radius of a thing that a command adds.
const brightest = 256

func (s *sandbox) paint(c Command) ([]Command, error) {
	switch {
	case c.Tile > world.Cover || !s.origin.Contains(c.At):
		return nil, fmt.Errorf("%v cannot be painted: it is off the map", c.At)
	case c.Tile == s.sys.World.Tile(c.At):
		return nil, nil
	case c.Tile == world.Door:
		return s.addThing(AddThing(levels.NewThing(levels.Door, c.At)))
	case c.Tile.Walkable():
		return s.replace(c.At, c.Tile), nil
	}
	inTheWay := s.guards.Near(c.At.Center(), 0.5, slices.Clone(s.props.Doors.Occupants(c.At)))
	if len(inTheWay) > 0 && !c.Force {
		return nil, fmt.Errorf("somebody is standing on %v", c.At)
	}
	for _, id := range inTheWay {
		if aside := s.floorNear(s.sys.Place(id), c.At); id == s.thief.ID {
			s.mover.Teleport(aside)
		} else {
			s.guards.Teleport(id, aside)
		}
	}
	return s.replace(c.At, c.Tile), nil
}

// floorNear returns the middle of the nearest walkable cell but one, or the place itself if there is none.
func (s *sandbox) floorNear(place geom.Vec, except geom.Cell) geom.Vec {
	best, found := place, false
	for ring := 1; !found && ring <= 2*max(s.origin.Width, s.origin.Height); ring *= 2 {
		for y := -ring; y <= ring; y++ {
			for x := -ring; x <= ring; x++ {
				cell := place.Cell().Add(geom.C(x, y))
				if cell != except && s.sys.World.Walkable(cell) && (!found || cell.Center().DistSq(place) < best.DistSq(place)) {
					best, found = cell.Center(), true
				}
			}
		}
	}
	return best
}

// replace clears a tile of its things and gives it another material.
func (s *sandbox) replace(at geom.Cell, tile world.Tile) (undo []Command) {
	was := s.sys.World.Tile(at)
	if was != world.Door {
		undo = append(undo, Paint(at, was))
	}
	for _, p := range s.props.On(at) {
		undo = append(undo, AddThing(*p.Thing))
		s.props.Remove(p)
	}
	s.sys.SetTile(at, tile)
	return undo
}

func (s *sandbox) addThing(c Command) (undo []Command, err error) {
	if c.Thing == nil {
		return nil, errors.New("there is no thing to add")
	}
	thing, at := *c.Thing, c.Thing.At
	if s.sys.Kinds.Thing(thing.Kind) == nil || !s.origin.Contains(at) || !within(thing.Radius, 0, brightest) || !within(thing.Facing, -360, 360) ||
		thing.Value < 0 || thing.Value > levels.MaxValue {
		return nil, fmt.Errorf("the thing at %v has a kind, place or radius that no level can hold", at)
	}
	undo = []Command{RemoveThing(at)}
	switch others := s.props.On(at); {
	case thing.Kind == levels.Door:
		undo = append(undo, s.replace(at, world.Door)...)
	case s.sys.World.Tile(at) != world.Floor:
		return nil, fmt.Errorf("a %s needs floor, and %v is not", thing.Kind.Label(), at)
	case slices.ContainsFunc(others, func(other *prop.Prop) bool { return other.Kind == thing.Kind }):
		return nil, fmt.Errorf("there is a %s on %v already", thing.Kind.Label(), at)
	default:
		for _, other := range others {
			undo = append(undo, AddThing(*other.Thing))
		}
	}
	s.props.Add(&thing)
	return undo, nil
}

func (s *sandbox) removeThings(c Command) ([]Command, error) {
	if !s.origin.Contains(c.At) || len(s.props.On(c.At)) == 0 {
		return nil, fmt.Errorf("there is nothing on %v", c.At)
	}
	return s.replace(c.At, world.Floor), nil
}

func (s *sandbox) setStart(c Command) ([]Command, error) {
	if err := s.checkStanding(c.At); err != nil {
		return nil, err
	}
	undo := []Command{SetStart(s.start)}
	if s.start = c.At; s.sys.Now == 0 && !s.thief.ID.IsZero() {
		s.mover.Teleport(c.At.Center())
	}
	return undo, nil
}
