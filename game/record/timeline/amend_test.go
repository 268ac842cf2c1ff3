package timeline_test

import (
	"path/filepath"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
)

const amendedLevel = `map: |
  P.........................
  ##########################
  ..........................
guards: [{at: [3, 2], kind: sentry}, {at: [20, 2], kind: sentry}]
`

func TestAnAmendedPastKeepsThePlayersInputAndIsRecordedAsItNowGoes(t *testing.T) {
	line, path := must(timeline.New(simtest.Level(t, amendedLevel), sim.Options{Seed: 1})), filepath.Join(t.TempDir(), "run.replay")
	if err := line.Record(path); err != nil {
		t.Fatal(err)
	}
	m := line.Match()
	for tick := range 400 {
		if tick == 250 {
			must(line.Edit(sim.KnockOut(0), sim.MoveGuard(1, geom.C(18, 2))))
		}
		line.Step(sim.Controls{MoveX: int8(tick / 100 % 2 * 127)})
	}
	place, hash := m.Thief.Place(), m.Hash()

	for i, command := range []sim.Command{sim.SetFact(1, "hunting", "true"), sim.KnockOut(0)} {
		line.Seek(fact.Tick(130 - 80*i))
		if err := line.Amend(func() error { _, err := line.Edit(command); return err }); err != nil {
			t.Fatal(err)
		}
	}
	line.Seek(400)
	amended := m.Hash()
	if _, diverged := line.Diverged(); m.Now != 400 || m.Thief.Place() != place || amended == hash || diverged {
		t.Fatalf("at tick %d the player is at %v, want %v; diverged is %v", m.Now, m.Thief.Place(), place, diverged)
	}
	line.Seek(0)
	if line.Seek(400); m.Hash() != amended || line.Close() != nil {
		t.Error("the amended run does not repeat")
	}
	again := must(timeline.Play(must(replay.Open(path))))
	again.Seek(again.End())
	if _, diverged := again.Diverged(); diverged || again.Match().Hash() != amended || again.Checked() < 6 {
		t.Errorf("its recording has %d hashes, and diverged is %v", again.Checked(), diverged)
	}
}

func TestOnlyFlagsOfTheGamesCanBeSet(t *testing.T) {
	line := must(timeline.New(simtest.Level(t, amendedLevel), sim.Options{Seed: 1}))
	before := line.Match().Hash()
	for _, c := range []sim.Command{sim.SetFact(0, "edits", "3"), sim.SetFact(0, "alert_level", "9"), sim.SetFact(7, "hunting", "true"), sim.SetFact(0, "", "")} {
		if _, err := line.Edit(c); err == nil || line.Match().Hash() != before {
			t.Errorf("%+v is not refused", c)
		}
	}
}
