package levels

import (
	"tiptoe/ai/geom"
	"tiptoe/levels/internal/files"
	"tiptoe/world"
)

// The limits of a level.
const (
	// MaxSide is the most tiles across or down.
	MaxSide = files.MaxSide
	// MaxGuards is the most guards.
	MaxGuards = 250_000
)

const (
	defaultCoins      = 3
	defaultLampRadius = 5
	defaultSweep      = 90
)

// NewGuard returns a guard who stands at a cell, faces east and has the sight of its kind.
func NewGuard(kind GuardKind, at geom.Cell) Guard {
	guard := Guard{Kind: kind, At: at, Sight: Sight{Range: 8, Angle: 90}, Operator: -1}
	switch kind {
	case Dog:
		guard.Sight = Sight{Range: 5, Angle: 120}
	case Camera:
		guard.Sight, guard.Sweep = Sight{Range: 9, Angle: 50}, defaultSweep
	}
	return guard
}

// NewThing returns a thing as its map symbol places it.
func NewThing(kind ThingKind, at geom.Cell) Thing {
	thing := Thing{Kind: kind, At: at}
	if kind == Lamp {
		thing.Radius = defaultLampRadius
	}
	return thing
}

// Size returns the level's width and height.
func (l *Level) Size() (width, height int) { return l.Width, l.Height }

// Contains reports whether the cell is on the map.
func (l *Level) Contains(c geom.Cell) bool {
	return uint32(c.X) < uint32(l.Width) && uint32(c.Y) < uint32(l.Height)
}

// Index returns the place in Tiles of a cell that is on the map.
func (l *Level) Index(c geom.Cell) int { return int(c.Y)*l.Width + int(c.X) }

// Cell undoes [Level.Index].
func (l *Level) Cell(index int) geom.Cell { return geom.C(index%l.Width, index/l.Width) }

// Tile returns what the cell is made of. Outside the map that is wall.
func (l *Level) Tile(c geom.Cell) world.Tile {
	if !l.Contains(c) {
		return world.Wall
	}
	return l.Tiles[l.Index(c)]
}

// Walkable reports whether a route may cross the cell.
func (l *Level) Walkable(c geom.Cell) bool { return l.Tile(c).Walkable() }

// patrolFacing is the compass direction nearest to the way the guard first
// walks, and false for a guard with nowhere to go.
func (g *Guard) patrolFacing() (float32, bool) {
	for _, stop := range g.Patrol {
		if stop.At != g.At {
			way := stop.At.Center().Sub(g.At.Center())
			return bestHeading(func(heading geom.Vec) float32 { return heading.Dot(way) }), true
		}
	}
	return 0, false
}

var compassHeadings = func() (headings [8]geom.Vec) {
	for i := range headings {
		headings[i] = geom.Heading(float32(45 * i))
	}
	return headings
}()

// bestHeading returns the first compass direction with the highest score, in degrees.
func bestHeading(score func(heading geom.Vec) float32) float32 {
	best, bestScore := 0, score(compassHeadings[0])
	for i := 1; i < len(compassHeadings); i++ {
		if s := score(compassHeadings[i]); s > bestScore {
			best, bestScore = i, s
		}
	}
	return float32(45 * best)
}
