package clock_test

import (
	"fmt"
	"testing"
	"time"

	"tiptoe/game/ui/clock"
)

func update(c *clock.Clock, now time.Time) (ticks int) {
	for c.Update(now); c.Tick(); {
		ticks++
	}
	return ticks
}

func Example() {
	c := clock.New()
	c.Speed = 0.5
	for range 4 {
		fmt.Print(update(c, time.Now()))
	}
	// Output: 0101
}

func TestSpeedSetsTheTicksInASecond(t *testing.T) {
	for speed, want := range map[float64]int{-1: 0, 0.25: 15, 1: 60, 1.5: 90, 1000: 60 * clock.MaxSpeed} {
		c, ticks := clock.New(), 0
		c.Speed = speed
		for range 60 {
			ticks += update(c, time.Now())
		}
		if ticks != want {
			t.Errorf("speed %v ran %d ticks, want %d", speed, ticks, want)
		}
	}
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	c, now := clock.New(), time.Now()
	update(c, now)
	if ticks := update(c, now.Add(time.Minute)); ticks != 1 {
		t.Errorf("the update after a stall ran %d ticks", ticks)
	}
}

func TestPausingWithinAnUpdateDropsItsOtherTicks(t *testing.T) {
	c := clock.New()
	c.Speed = 8
	c.Update(time.Now())
	c.Tick()
	c.Paused = true
	if c.Tick() {
		t.Error("a tick ran after the pause")
	}
	c.Paused = false
	if ticks := update(c, time.Now()); ticks != 8 {
		t.Errorf("the next update ran %d ticks, want 8", ticks)
	}
}

func TestAStepRunsOneTickAndPauses(t *testing.T) {
	c := clock.New()
	c.RequestStep()
	if first, second := update(c, time.Now()), update(c, time.Now()); first != 1 || second != 0 {
		t.Errorf("ran %d then %d ticks, want 1 then 0", first, second)
	}
}

func TestMotionIsEvenOnAFastDisplay(t *testing.T) {
	const frame = time.Second / 144
	for _, speed := range []float64{1, 0.25} {
		c, start := clock.New(), time.Now()
		c.Speed = speed
		updates, ticks, shown := 0, 0, 0.0
		for i := range 600 {
			now := start.Add(time.Duration(i) * frame)
			if now.Sub(start) >= time.Duration(updates)*clock.Period {
				updates++
				ticks += update(c, now)
			}
			next := float64(ticks) + float64(c.Alpha(c.Phase(now)))
			if share := (next - shown) / (speed * 60 / 144); i > 200 && (share < 0.85 || share > 1.15) {
				t.Fatalf("at speed %v frame %d moved %.2f of its share", speed, i, share)
			}
			shown = next
		}
	}
}
