package sense_test

import (
	"math/rand/v2"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
	"tiptoe/world"
)

// city is guards scattered at one to 32 tiles over a map with pillars, and a
// thief in a clearing at its middle.
type city struct {
	*scene
	random *rand.Rand
	side   float32
	guards []fact.ID
	player fact.ID
	blocks map[geom.Cell][]fact.ID
}

const blockSide = 8

func newCity(tb testing.TB, count, watching int) *city {
	side := int(geom.Sqrt(float32(count * 32)))
	c := &city{random: rand.New(rand.NewPCG(5, 6)), side: float32(side), blocks: map[geom.Cell][]fact.ID{}}
	middle := geom.V(c.side/2, c.side/2)
	tiles := make([]world.Tile, side*side)
	for i := range tiles {
		if c.random.IntN(12) == 0 && geom.C(i%side, i/side).Center().Dist(middle) > 9 {
			tiles[i] = world.Wall
		}
	}
	w := world.New(side, side, tiles)
	c.scene = sceneWith(tb, sense.Config{Walls: w, Sound: w, Crowd: c})
	c.player = c.thing(middle, thieves)
	c.Show(c.player, sense.Target{Radius: 0.3})
	for i := range count {
		at := pose.Pose{Place: c.anywhere(), Facing: geom.Heading(between(c.random, 0, 360))}
		if i < watching {
			at.Place = middle.Sub(at.Facing.Scale(between(c.random, 1, 8)))
		}
		id := c.guard(at.Place, sense.Sensor{Range: 9, LoseRange: 12, HalfAngle: 50, Every: 12})
		c.turn(id, at.Facing)
		block := at.Place.Scale(1.0 / blockSide).Cell()
		c.guards, c.blocks[block] = append(c.guards, id), append(c.blocks[block], id)
	}
	return c
}

func (c *city) anywhere() geom.Vec { return placeIn(c.random, 0, c.side) }

func (c *city) Near(place geom.Vec, radius float32, dst []fact.ID) []fact.ID {
	area := geom.Rect{Min: place, Max: place}.Grow(radius)
	low, high := area.Min.Scale(1.0/blockSide).Cell(), area.Max.Scale(1.0/blockSide).Cell()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			dst = append(dst, c.blocks[geom.Cell{X: x, Y: y}]...)
		}
	}
	return dst
}

// step runs a tick and keeps no log.
func (c *city) step() {
	c.now++
	c.Update(c.now)
}

// prowl moves the thief round a circle, with a footstep now and then.
func (c *city) prowl(radius float32) {
	place := geom.V(c.side/2, c.side/2).Add(geom.Heading(float32(c.now % 360)).Scale(radius))
	c.move(c.player, place)
	if c.now%20 == 0 {
		c.MakeNoise(sense.Noise{Source: c.player, Place: place, Loudness: 0.6})
	}
}
