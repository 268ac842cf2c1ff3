package check

import (
	"image"
	"slices"
	"sync"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// lookBudget is shared among the guards, so that a crowd is drawn in seconds.
	// A look counts once if its cone is no larger than a quarter circle of usualRange.
	lookBudget = 300_000
	usualRange = 16
	// maxLooks is enough for one guard's round to look smooth.
	maxLooks = 128
)

// leg is a part of a round: a straight walk, or a wait if from and to are one place.
type leg struct {
	from, to, facing geom.Vec
	seconds          float32
}

// coverage follows calm guards on their rounds and notes what they see.
type coverage struct {
	level  *levels.Level
	vision vision
	grid   *route.Grid
	// openGrid is for those whom doors stop.
	openGrid func() *route.Grid
	// unseen is, for each tile, the share of the time that nobody sees it.
	unseen []float32
	// seenCounts counts the looks of the current guard that saw each tile, and seenTiles lists those tiles.
	seenCounts []uint8
	seenTiles  []int
	path       []geom.Cell
}

func newCoverage(level *levels.Level) *coverage {
	return &coverage{
		level: level, vision: newVision(level), grid: route.NewGrid(level),
		openGrid: sync.OnceValue(func() *route.Grid { return route.NewGrid(level.Open()) }),
		unseen:   slices.Repeat([]float32{1}, len(level.Tiles)), seenCounts: make([]uint8, len(level.Tiles)),
	}
}

// legs appends the legs of a guard's loop, along the routes that the game finds.
func (c *coverage) legs(guard *levels.Guard, legs []leg) []leg {
	at, facing := guard.At, geom.Heading(guard.Facing)
	speed := view.PatrolSpeed * c.level.Kinds.Guard(guard.Kind).Speed
	grid := c.grid
	if c.level.Kinds.Guard(guard.Kind).StoppedByDoors {
		grid = c.openGrid()
	}
	stops := slices.DeleteFunc(slices.Clone(guard.Patrol), func(stop levels.Stop) bool { return !grid.Connected(at, stop.At) })
	if len(stops) > 0 {
		at = stops[len(stops)-1].At
	}
	for _, stop := range stops {
		c.path, _, _ = grid.Find(at, stop.At, c.path[:0])
		for i := 1; i < len(c.path); i++ {
			from, to := c.path[i-1].Center(), c.path[i].Center()
			facing = to.Sub(from).Unit()
			legs = append(legs, leg{from, to, facing, from.Dist(to) / speed})
		}
		if at = stop.At; stop.Turns {
			facing = geom.Heading(stop.Facing)
		}
		if stop.Wait > 0 {
			legs = append(legs, leg{at.Center(), at.Center(), facing, float32(stop.Wait) / float32(fact.Second)})
		}
	}
	if len(legs) > 0 {
		return legs
	}
	turns := 1
	if guard.Sweep > 0 {
		turns = 16
	}
	for turn := range turns {
		degrees := guard.Facing + guard.Sweep*((float32(turn)+0.5)/float32(turns)-0.5)
		legs = append(legs, leg{at.Center(), at.Center(), geom.Heading(degrees), 1})
	}
	return legs
}

// looksFor returns how many looks a guard's share of the budget pays for.
func (c *coverage) looksFor(guard *levels.Guard, legs []leg) int {
	if len(legs) == 1 && legs[0].from == legs[0].to {
		return 1
	}
	// The tiles of a cone go by the square of its range, and the ray to each by the range again.
	scale := min(guard.Sight.Range, float32(max(c.level.Width, c.level.Height))) / usualRange
	cost := max(scale*scale*scale*guard.Sight.Angle/90, 1)
	return min(max(int(lookBudget/cost)/len(c.level.Guards), 3), maxLooks)
}

// watch looks from evenly spaced moments of a round. Guards count as independent of one another.
func (c *coverage) watch(guard *levels.Guard, legs []leg) {
	looks := c.looksFor(guard, legs)
	var total float32
	for _, leg := range legs {
		total += leg.seconds
	}
	step := total / float32(looks)
	moment, taken := step/2, 0
	for _, leg := range legs {
		for ; moment < leg.seconds && taken < looks; moment, taken = moment+step, taken+1 {
			c.look(guard.Sight, pose.Pose{Place: leg.from.Lerp(leg.to, moment/leg.seconds), Facing: leg.facing})
		}
		moment -= leg.seconds
	}
	for _, i := range c.seenTiles {
		c.unseen[i] *= 1 - float32(c.seenCounts[i])/float32(taken)
		c.seenCounts[i] = 0
	}
	c.seenTiles = c.seenTiles[:0]
}

func (c *coverage) look(sight levels.Sight, eye pose.Pose) {
	cone := c.vision.cone(sight)
	tile := func(v geom.Vec) image.Rectangle {
		at := v.Cell()
		return image.Rect(int(at.X), int(at.Y), int(at.X)+1, int(at.Y)+1)
	}
	box := tile(eye.Place)
	for _, corner := range cone.Outline() {
		box = box.Union(tile(eye.Place.Add(corner.Rotate(eye.Facing))))
	}
	box = box.Intersect(image.Rect(0, 0, c.level.Width, c.level.Height))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			i := y*c.level.Width + x
			if c.level.Tiles[i].Walkable() && c.vision.sees(cone, eye, geom.C(x, y).Center(), 0) {
				if c.seenCounts[i]++; c.seenCounts[i] == 1 {
					c.seenTiles = append(c.seenTiles, i)
				}
			}
		}
	}
}
