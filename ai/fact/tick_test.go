package fact_test

import (
	"testing"
	"time"

	"tiptoe/ai/fact"
)

func TestTimesRoundToTheNearestTick(t *testing.T) {
	for span, want := range map[time.Duration]fact.Tick{
		8 * time.Millisecond: 0, 9 * time.Millisecond: 1, 1500 * time.Millisecond: 90, 365 * 24 * time.Hour: 1_892_160_000,
	} {
		if got := fact.TicksIn(span); got != want {
			t.Errorf("%v is %d ticks, want %d", span, got, want)
		}
	}
}

func TestNothingIsLaterThanNever(t *testing.T) {
	if soon, late := fact.Second.Plus(5), fact.Second.Plus(fact.Never); soon != 65 || late != fact.Never {
		t.Errorf("got %d and %d", soon, late)
	}
}
