package crowd_test

import (
	"fmt"
	"slices"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/crowd"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
)

const side = 24

// pillars is a yard with a solid cell in every four by four.
type pillars struct{}

func (pillars) Size() (int, int)          { return side, side }
func (pillars) Walkable(c geom.Cell) bool { return c.X%4 != 2 || c.Y%4 != 2 }

// melee has bodies of every size and pace run at random places, whatever is in the way.
func melee(ticks int, check func(*crowd.Crowd, *pose.Table)) {
	poses, d := &pose.Table{}, dice.New(3)
	c := crowd.New(poses, route.NewGrid(pillars{}), 8)
	for i := range 144 {
		poses.Rows = append(poses.Rows, pose.Pose{Place: geom.C(i%12*2+1, i/12*2+1).Center()})
		c.Add(i, 0.05+geom.Mul(d.Float(), 0.4))
		c.SetPace(i, 0.01+geom.Mul(d.Float(), crowd.MaxPace))
	}
	for range ticks {
		c.Walk(d.Intn(144), crowd.Leg{Target: geom.C(d.Between(-3, side+3), d.Between(-3, side+3)).Center()})
		c.Step()
		check(c, poses)
	}
}

func TestNoBodyOfAnySizeOrPaceEntersAWall(t *testing.T) {
	grid := route.NewGrid(pillars{})
	melee(2000, func(c *crowd.Crowd, poses *pose.Table) {
		for i, row := range poses.Rows {
			if !grid.Straight(row.Place, row.Place, c.Radius(i)*0.7) || c.Pace(i) > 1.5*crowd.MaxPace {
				t.Fatalf("body %d of radius %v is at %#v with pace %v", i, c.Radius(i), row.Place, c.Pace(i))
			}
		}
	})
}

func TestNearAgreesWithLookingAtEverybody(t *testing.T) {
	d := dice.New(4)
	melee(500, func(c *crowd.Crowd, poses *pose.Table) {
		p, radius := geom.V(d.Float(), d.Float()).Scale(side+8).Sub(geom.V(4, 4)), d.Float()*6
		var want []int32
		for i, row := range poses.Rows {
			if row.Place.DistSq(p) <= radius*radius {
				want = append(want, int32(i))
			}
		}
		got := c.Near(p, radius, nil)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("within %v of %v: %v, want %v", radius, p, got, want)
		}
	})
}

func TestABodyTooWideForADoorIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was added")
		}
	}()
	crowd.New(&pose.Table{Rows: make([]pose.Pose, 1)}, route.NewGrid(pillars{}), 8).Add(0, 0.6)
}

func Example() {
	poses := &pose.Table{Rows: []pose.Pose{{Place: geom.V(1, 4.5)}, {Place: geom.V(9, 4.5)}}}
	c := crowd.New(poses, route.NewGrid(pillars{}), 8)
	for i := range 2 {
		c.Add(i, 0.3)
		c.SetPace(i, 0.04)
		c.Walk(i, crowd.Leg{Target: poses.Rows[1-i].Place, Within: 0.01})
	}
	for c.Walking(0) || c.Walking(1) {
		for _, i := range c.Step().Reached {
			c.Stand(int(i))
		}
	}
	fmt.Println(poses.Rows[0].Place, poses.Rows[1].Place)
	// Output: (9.0, 4.5) (1.0, 4.5)
}
