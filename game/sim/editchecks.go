package sim

import (
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// A command may come from a damaged replay, so nothing in it is taken on trust.

// furthest bounds, in tiles, the light of a lamp that a command adds.
const furthest = 256

func (m *Match) checkGuard(g levels.Guard) error {
	offMap := slices.ContainsFunc(g.Patrol, func(stop levels.Stop) bool {
		return !m.origin.Contains(stop.At) || stop.Wait < 0 || !within(stop.Facing, -360, 360)
	})
	if offMap || m.Kinds.Guard(g.Kind) == nil || !within(g.Facing, -360, 360) || !within(g.Sweep, 0, 360) ||
		!within(g.Sight.Range, 0, 2*levels.MaxSide) || !within(g.Sight.Angle, 0, 360) {
		return fmt.Errorf("the guard at %v has a kind, sight, facing or patrol that no level can hold", g.At)
	}
	return nil
}

func (m *Match) checkThing(t levels.Thing) error {
	if m.Kinds.Thing(t.Kind) == nil || !m.origin.Contains(t.At) || !within(t.Radius, 0, furthest) || !within(t.Facing, -360, 360) {
		return fmt.Errorf("the thing at %v has a kind, place or radius that no level can hold", t.At)
	}
	return nil
}

func within(value, low, high float32) bool { return value >= low && value <= high }

func (m *Match) checkPlace(place geom.Vec) error {
	if !(geom.Rect{Max: geom.V(float32(m.origin.Width), float32(m.origin.Height))}).Contains(place) {
		return fmt.Errorf("%v is off the map", place)
	}
	return nil
}

func (m *Match) checkStanding(at geom.Cell) error {
	if !m.World.Walkable(at) {
		return fmt.Errorf("nobody can stand on %v", at)
	}
	return nil
}
