package view_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func TestTheTimeOfDayRunsPastMidnightAndShowsOnlyForAClockThatIsSet(t *testing.T) {
	late := levels.Clock{Start: 23*60 + 30, Day: 12 * 60 * fact.Second}
	for clock, want := range map[levels.Clock]view.TimeOfDay{late: {Shown: true, Hour: 1, Minute: 10}, levels.DefaultClock(): {}, {}: {}} {
		if got := view.ReadClock(clock, 50*fact.Second); got != want {
			t.Errorf("after 50 s, %+v reads %+v, want %+v", clock, got, want)
		}
	}
}
