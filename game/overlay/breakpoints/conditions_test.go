package breakpoints_test

import (
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/internal/yard"
)

// hitsIn plays some ticks, and returns the agents of the hits.
func hitsIn(y yard.Yard, s *breakpoints.Set, span fact.Tick, selected int) (agents []int) {
	for range span {
		y.Play(1)
		s.Check(y.Game, selected)
		if hit, found := s.Take(); found {
			agents = append(agents, hit.Agent)
		}
	}
	return agents
}

func TestAConditionBreaksOnceForEachAgentAsItBecomesTrue(t *testing.T) {
	for name, c := range map[string]struct {
		only     bool
		selected int
		want     []int
	}{
		"for anybody":           {false, 0, []int{1, 0}},
		"for the selected":      {true, 0, []int{0}},
		"not if it was already": {true, 2, nil},
	} {
		y, s := yard.New(t), &breakpoints.Set{OnlySelected: c.only}
		for agent, laps := range []string{"0", "2", "9"} {
			if err := y.Setting(agent, "laps", laps)(); err != nil {
				t.Fatal(err)
			}
		}
		if err := s.AddCondition(y.Game, "laps >= 3 and not idle > 0", c.selected); err != nil || !s.Armed() {
			t.Fatal(err)
		}
		if got := hitsIn(y, s, 6*fact.Second, c.selected); !slices.Equal(got, c.want) {
			t.Errorf("%s: it breaks for %v", name, got)
		}
	}
}

func TestAConditionBreaksAgainAfterARewindButNotForTheJump(t *testing.T) {
	y, s := yard.New(t), new(breakpoints.Set)
	if err := s.AddCondition(y.Game, "laps >= 2", -1); err != nil {
		t.Fatal(err)
	}
	hitsIn(y, s, 5*fact.Second, -1)
	for _, c := range []struct {
		tick fact.Tick
		hits int
	}{{0, 1}, {10, 1}, {280, 0}} {
		y.Timeline.Seek(0)
		s.Sync(y.Game)
		y.Timeline.Seek(c.tick)
		if s.Sync(y.Game); len(hitsIn(y, s, 3*fact.Second, -1)) != c.hits {
			t.Errorf("from tick %d it does not break %d times", c.tick, c.hits)
		}
	}
}

func TestAMistakenConditionIsRefusedWithItsRemedy(t *testing.T) {
	y, s := yard.New(t), new(breakpoints.Set)
	if err := s.AddCondition(y.Game, "lapz > 1", -1); err == nil || !strings.HasPrefix(err.Error(), "unknown") || !strings.Contains(err.Error(), `"laps"`) || s.Armed() {
		t.Errorf("the error is %v", err)
	}
}
