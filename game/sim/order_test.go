package sim_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
)

func TestStagesRunInOrderSoThatOnlyReportsWaitForTheNextTick(t *testing.T) {
	s := simtest.Play(t, "map: |\n  .........#P\nguards: [{at: [4, 0], facing: east}]")
	s.Wait(1)
	s.Edit(sim.RaiseAlarm(geom.V(8.5, 0.5)))
	before := s.View(0).Place
	s.Do(sim.Controls{})
	if !s.Started(0, "pursue") || s.View(0).Place == before {
		t.Error("news should be perceived, acted on, routed and walked on within one tick")
	}
	s.UntilTask(5, 0, "success", "query search_spot")
	ticks := map[string]fact.Tick{}
	for _, n := range s.Log {
		if n.Type == sim.TaskEvent && n.Name == "query search_spot" {
			ticks[n.Kind] = n.Tick
		}
	}
	if ticks["success"] != ticks["start"]+1 {
		t.Errorf("a query should run in the tick that asks for it, and be read in the next: %v", ticks)
	}
}
