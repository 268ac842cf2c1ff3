package crowd

import (
	"math/bits"

	"tiptoe/ai/geom"
)

// wallMargin is the least by which a stride falls short of the distance kept from walls.
const wallMargin = 0.02

// wallMask has a bit for each solid cell round a body's own, numbered as by [around].
type wallMask uint8

// narrow reports whether the cell is part of a passage one tile wide.
func (m wallMask) narrow() bool { return m&0b0101 == 0b0101 || m&0b1010 == 0b1010 }

// around returns the step to one of the eight neighbours. Sides come before
// corners, so that a body slides along a flat wall without catching on its seams.
func around(n int) geom.Cell {
	if n < 4 {
		return geom.Sides[n]
	}
	return geom.Sides[n&3].Add(geom.Sides[(n+1)&3])
}

func (d *decider) wallsAround(i int) wallMask {
	m, b := &d.motions[i], &d.bodies[i]
	if !m.is(wallsKnown) {
		b.walls, m.flags = 0, m.flags|wallsKnown
		for n := range 8 {
			if !d.crowd.floorOf(i).Walkable(m.cell.Add(around(n))) {
				b.walls |= 1 << n
			}
		}
	}
	return b.walls
}

// avoidWalls returns a shift of up to a stride, bent so that the body ends clear of walls.
func (d *decider) avoidWalls(i int, place, shift geom.Vec) geom.Vec {
	end, bent := place.Add(shift), false
	radius := geom.Clamp(d.bodies[i].radius, MaxPace+wallMargin, MaxRadius)
	for walls := d.wallsAround(i); walls != 0; walls &= walls - 1 {
		wall := d.motions[i].cell.Add(around(bits.TrailingZeros8(uint8(walls))))
		touch := wall.Nearest(end, 0)
		away := end.Sub(touch)
		switch gap := away.LenSq(); {
		case gap == 0:
			end, bent = place.Lerp(d.motions[i].cell.Center(), MaxPace), true
		case gap < radius*radius:
			end, bent = touch.Add(away.Scale(radius/geom.Sqrt(gap))), true
		}
	}
	if bent {
		return end.Sub(place)
	}
	return shift
}

// CellChanged tells the bodies round a cell that it has become solid or walkable.
func (c *Crowd) CellChanged(cell geom.Cell) {
	c.nearby = c.Near(cell.Center(), 2.2, c.nearby[:0])
	for _, i := range c.nearby {
		c.WallsChanged(int(i))
	}
}

// WallsChanged tells one body that a cell near it has become solid or walkable.
func (c *Crowd) WallsChanged(i int) {
	c.Wait()
	if c.forgetWalls(i); c.motions.Rows()[i].mode == standing {
		c.settle(i)
	}
}

// forgetWalls drops a body's cached knowledge of walls, and has it decide again.
func (c *Crowd) forgetWalls(i int) {
	c.motions.Edit(i).set(wallsKnown|onCourse, false)
	c.makeDue(i)
}
