package crowd_test

import (
	"slices"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/crowd"
	"tiptoe/ai/parallel"
	"tiptoe/ai/pose"
)

// field is open ground, several stripes high.
type field struct{}

func (field) Size() (int, int)                       { return 64, 200 }
func (field) Walkable(c geom.Cell) bool              { return uint32(c.X) < 64 && uint32(c.Y) < 200 }
func (field) Straight(_, _ geom.Vec, _ float32) bool { return true }

// throng walks a dense crowd about, with every kind of call between Begin and Step, and returns the poses and events.
func throng(t *testing.T, workers int) (poses []pose.Pose, log []int32) {
	const count = 5000
	roll, table, store, pool := dice.New(1), new(pose.Table), fact.NewStore(), new(parallel.Pool)
	pool.SetWorkers(workers)
	c := crowd.New(table, field{}, 8)
	c.SetPool(pool)
	somewhere := func() geom.Vec { return geom.V(1+62*roll.Float(), 1+198*roll.Float()) }
	targets := make([]geom.Vec, count)
	send := func(i int) {
		targets[i] = table.Rows[i].Place.Lerp(somewhere(), 0.03)
		c.SetPace(i, 0.02+0.15*roll.Float())
		c.Walk(i, crowd.Leg{Target: targets[i], Within: 0.3, Clear: true})
	}
	for i := range count {
		table.Set(store.Spawn(), pose.Pose{Place: somewhere(), Facing: geom.V(1, 0)})
		c.Add(i, 0.3)
		send(i)
	}
	for tick := range 60 {
		c.Begin()
		for range 200 {
			switch i := roll.Intn(count); roll.Intn(3) {
			case 0:
				c.Stand(i)
				c.Face(i, geom.V(0, 1))
			default:
				send(i)
			}
		}
		if tick%5 == 0 {
			c.Place(roll.Intn(count), somewhere())
			c.SetColliding(roll.Intn(count), false)
		}
		events := c.Step()
		for _, i := range events.Reached {
			if !c.Walking(int(i)) || table.Rows[i].Place.Dist(targets[i]) > 0.3+crowd.MaxPace+0.01 {
				t.Fatalf("tick %d: body %d has reached a leg that it is not on", tick, i)
			}
		}
		log = slices.Concat(log, events.Reached, events.Entered, events.Hindered)
	}
	return table.Rows, log
}

func TestALargeCrowdMovesTheSameOnAnyNumberOfCores(t *testing.T) {
	wantPoses, wantLog := throng(t, 1)
	for _, workers := range []int{2, 5} {
		if poses, log := throng(t, workers); !slices.Equal(poses, wantPoses) || !slices.Equal(log, wantLog) || len(log) < 10_000 {
			t.Errorf("%d workers give other poses or events: %d events, and one gives %d", workers, len(log), len(wantLog))
		}
	}
}
