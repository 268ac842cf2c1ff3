package timer_test

import (
	"maps"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/timer"
)

func TestEachTimerFiresOnceWhenItsDeadlineHasComeHoweverTheClockMoves(t *testing.T) {
	var wheel timer.Wheel[fact.Tick]
	want, random, fired := map[int]fact.Tick{}, dice.New(1), 0
	saved, wantSaved := wheel.Snapshot(), maps.Clone(want)
	for range 20_000 {
		switch agent := random.Intn(200); random.Intn(40) {
		case 0:
			saved, wantSaved = wheel.Snapshot(), maps.Clone(want)
		case 1:
			saved.Restore()
			want = maps.Clone(wantSaved)
		case 2, 3:
			wheel.Cancel(agent)
			delete(want, agent)
		default:
			want[agent] = wheel.Now() + fact.Tick(1+random.Intn(3)+1023*random.Intn(4))
			wheel.Set(agent, want[agent], want[agent])
		}
		now := wheel.Now() + [...]fact.Tick{1, 1, 1, 0, 7, -5, 1500}[random.Intn(7)]
		wheel.Advance(now, func(agent int, deadline fact.Tick) {
			if due, set := want[agent]; !set || deadline != due || deadline > now {
				t.Fatalf("at %d, agent %d fired for %d; want %d", now, agent, deadline, due)
			}
			delete(want, agent)
			fired++
		})
		for agent, due := range want {
			if deadline, _ := wheel.Get(agent); deadline != due || due <= now {
				t.Fatalf("at %d, agent %d waits for %d; want %d", now, agent, deadline, due)
			}
		}
	}
	if fired < 1000 {
		t.Errorf("only %d fired", fired)
	}
}
