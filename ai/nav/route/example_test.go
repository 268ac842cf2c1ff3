package route_test

import (
	"fmt"
	"math"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

// plan is a [route.Map] drawn as text.
type plan []string

func (p plan) Size() (width, height int) { return len(p[0]), len(p) }
func (p plan) Walkable(c geom.Cell) bool { return p[c.Y][c.X] != '#' }

func yard() *route.Grid {
	return route.NewGrid(plan{
		"...#...",
		"...#...",
		".......",
	})
}

func ExampleGrid_Find() {
	grid := yard()
	waypoints, length, _ := grid.Find(geom.C(0, 0), geom.C(6, 0), nil)
	fmt.Printf("%v %.2f\n", waypoints, length)

	grid.Set(geom.C(3, 2), false)
	_, _, ok := grid.Find(geom.C(0, 0), geom.C(6, 0), nil)
	fmt.Println(ok)
	// Output:
	// [[0, 0] [2, 2] [4, 2] [6, 0]] 7.66
	// false
}

func ExampleGrid_Advance() {
	grid := yard()
	grid.Begin(geom.C(0, 0), geom.C(6, 0))
	for state := route.Searching; state == route.Searching; {
		_, state = grid.Advance(20) // Once a tick.
	}
	fmt.Println(grid.Waypoints(nil))
	// Output: [[0, 0] [2, 2] [4, 2] [6, 0]]
}

func ExampleField() {
	field := route.NewField(yard())
	field.Reset(geom.C(6, 0))
	for _, guard := range []geom.Cell{geom.C(0, 0), geom.C(4, 0)} {
		work, state := field.Grow(guard, 1000)
		fmt.Println(state, field.Waypoints(guard, math.MaxInt, nil), "free:", work == 0)
	}
	// Output:
	// found [[0, 0] [2, 2] [4, 2] [6, 0]] free: false
	// found [[4, 0] [6, 0]] free: true
}

func ExampleGrid_Distances() {
	distances, _ := yard().Distances(geom.C(2, 0), []geom.Cell{geom.C(0, 0), geom.C(4, 0), geom.C(3, 0)}, 20, nil)
	fmt.Println(distances)
	// Output: [2 6 -1]
}
