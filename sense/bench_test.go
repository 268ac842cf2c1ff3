package sense_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
)

func reportPerGuard(b *testing.B, count int) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(count), "ns/guard")
}

// BenchmarkTick runs the whole stage: 30 guards watch a thief who moves and
// makes noise, and other targets lie all over the map.
func BenchmarkTick(b *testing.B) {
	for _, size := range []struct{ guards, targets int }{{500, 0}, {500, 20}, {100_000, 0}, {100_000, 3000}} {
		b.Run(fmt.Sprintf("guards=%d/targets=%d", size.guards, size.targets), func(b *testing.B) {
			c := newCity(b, size.guards, 30)
			for range size.targets {
				c.Show(c.thing(c.anywhere(), 0), sense.Target{Radius: 0.3})
			}
			c.run(fact.Second)
			b.ReportAllocs()
			for b.Loop() {
				c.prowl(0.5)
				c.step()
			}
			reportPerGuard(b, size.guards)
		})
	}
}

func BenchmarkNoise(b *testing.B) {
	for _, count := range []int{500, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			c := newCity(b, count, 0)
			for _, id := range c.guards {
				c.RemoveSensor(c.Views(id, nil)[0].ID)
			}
			b.ReportAllocs()
			for b.Loop() {
				c.MakeNoise(sense.Noise{Source: c.player, Place: c.anywhere()})
				c.step()
			}
		})
	}
}

// BenchmarkAlarm tells every guard of the thief, and runs the tick that reports it.
func BenchmarkAlarm(b *testing.B) {
	for _, name := range []string{"news", "repeat"} {
		b.Run(name, func(b *testing.B) {
			c := newCity(b, 100_000, 0)
			b.ReportAllocs()
			for b.Loop() {
				c.Shared.Tell(c.guards, trace(c.player, c.now, geom.Vec{}))
				c.step()
				if name == "news" {
					b.StopTimer()
					c.now += 10 * fact.Second
					c.step()
					b.StartTimer()
				}
			}
			reportPerGuard(b, len(c.guards))
		})
	}
}

func BenchmarkSnapshot(b *testing.B) {
	c := newCity(b, 100_000, 30)
	c.Snapshot()
	b.ReportAllocs()
	for b.Loop() {
		c.prowl(0.5)
		c.step()
		c.Snapshot()
	}
}

func BenchmarkCone(b *testing.B) {
	cone, eye := sense.NewCone(9, 50), pose.Pose{Facing: geom.Heading(10)}
	for b.Loop() {
		cone.Overlaps(eye, geom.V(6, 2), 0.3)
	}
}
