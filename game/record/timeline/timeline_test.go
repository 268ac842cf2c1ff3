package timeline_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(name string, guards int, mode sim.Mode) *timeline.Timeline {
	level := must(levels.Open(name, levels.Options{Seed: 1, Guards: guards}))
	return must(timeline.New(level, sim.Options{Seed: 1, Mode: mode}))
}

// play has a monkey play and edit for some ticks, and notes the hash after each.
func play(line *timeline.Timeline, seed uint64, ticks int, hashes map[fact.Tick]string) {
	m := line.Match()
	monkey := simtest.NewMonkey(m, seed)
	for range ticks {
		line.Step(monkey.Controls())
		if monkey.OneIn(20) {
			_, _ = line.Edit(monkey.Command()) // Refusals are part of it.
		}
		hashes[m.Now] = m.Hash()
	}
}

func playBack(t *testing.T, path string) *timeline.Timeline {
	t.Helper()
	line := must(timeline.Play(must(replay.Open(path))))
	line.DisableSnapshots()
	for more := true; more; {
		more = line.Advance()
	}
	if tick, diverged := line.Diverged(); diverged {
		t.Errorf("%s diverges at tick %d", path, tick)
	}
	return line
}

func TestSeekingReachesEveryTickAsItWas(t *testing.T) {
	line := open("city", 40, sim.Practice)
	hashes := map[fact.Tick]string{0: line.Match().Hash()}
	play(line, 1, 2000, hashes)
	line.Match().Events.Listen(func(n sim.Event) { t.Fatalf("a listener heard %+v again", n) })
	for _, tick := range []fact.Tick{1999, 0, 300, 1234, 299, 301, 2000, 7} {
		if line.Seek(tick); line.Match().Now != tick || line.Match().Hash() != hashes[tick] || line.End() != 2000 {
			t.Errorf("seeking %d gave tick %d of %d, or another hash", tick, line.Match().Now, line.End())
		}
	}
}

func TestARecordingFollowsRewindsRestartsAndQuickloads(t *testing.T) {
	for seed := range uint64(8) {
		path := filepath.Join(t.TempDir(), "run.replay")
		line, hashes := open("city", 40, sim.Practice), map[fact.Tick]string{}
		m, roll := line.Match(), simtest.NewMonkey(line.Match(), seed)
		if err := line.Record(path); err != nil {
			t.Fatal(err)
		}
		play(line, seed, 50, hashes)
		mark := line.Mark()
		for turn := range uint64(12) {
			play(line, seed*100+turn, 220, hashes)
			switch {
			case roll.OneIn(4):
				mark = line.Mark()
			case roll.OneIn(3):
				line.Return(mark)
			case roll.OneIn(5):
				line.Restart()
			default:
				line.Seek(m.Now * 2 / 3)
			}
		}
		play(line, seed, 10, hashes)
		want, end := m.Hash(), m.Now
		line.Seek(end / 2)
		if line.Seek(end); m.Hash() != want {
			t.Errorf("seed %d: going back and forth changed the present", seed)
		}
		if err := line.Close(); err != nil {
			t.Fatal(err)
		}
		if got := playBack(t, path).Match(); got.Hash() != want {
			t.Errorf("seed %d: the replay ends differently, at tick %d of %d", seed, got.Now, end)
		}
	}
}

func TestEveryBuiltInLevelReplays(t *testing.T) {
	for _, entry := range levels.BuiltIn() {
		guards := levels.OwnGuards
		if entry.ID == "city" {
			guards = 300
		}
		line, path := open(entry.ID, guards, sim.Played), filepath.Join(t.TempDir(), entry.ID)
		if err := line.Record(path); err != nil {
			t.Fatal(err)
		}
		play(line, 1, 300, map[fact.Tick]string{})
		if err := line.Close(); err != nil {
			t.Fatal(err)
		}
		again, first := playBack(t, path).Match(), line.Match()
		if again.Hash() != first.Hash() || (again.Origin().Art == nil) != (first.Origin().Art == nil) {
			t.Errorf("%s plays or looks different", entry.ID)
		}
	}
}

func TestHistoryGivesWhatAListenerHeardAndLeavesThePresentAlone(t *testing.T) {
	line := open("city", 40, sim.Practice)
	must(line.Edit(sim.EndlessAlarm()))
	m, tour := line.Match(), pilot.NewTour(line.Match())
	var heard []sim.Event
	m.Events.Listen(func(n sim.Event) {
		if n.Agent == 3 {
			heard = append(heard, n)
		}
	})
	for m.Now < 1000 {
		line.Step(tour.Controls())
	}
	guard, _ := m.Guards.View(0)
	must(line.Edit(sim.MoveGuard(1, guard.Place.Cell())))
	before, count := m.Hash(), len(heard)
	history := line.History(3, 10*fact.Second)
	want := slices.DeleteFunc(slices.Clone(heard), func(n sim.Event) bool { return n.Tick < 300 })
	if len(want) == 0 || !slices.Equal(history, want) || m.Hash() != before || len(heard) != count {
		t.Errorf("%d events, want %d; the present changed: %v", len(history), len(want), m.Hash() != before)
	}
}

func TestARecordingCutShortByACrashPlaysAsFarAsItGoes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	line, hashes := open("city", 40, sim.Played), map[fact.Tick]string{}
	if err := line.Record(path); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = line.Close() }()
	for line.End() < 200 {
		line.Step(sim.Controls{})
		hashes[line.End()] = line.Match().Hash()
	}
	text := must(os.ReadFile(path))
	cut := filepath.Join(t.TempDir(), "cut.replay")
	if err := os.WriteFile(cut, text[:bytes.LastIndex(text, []byte(`"track"`))+20], 0o600); err != nil {
		t.Fatal(err)
	}
	if m := playBack(t, path).Match(); m.Now != 180 || m.Hash() != hashes[180] {
		t.Errorf("the unfinished file plays to tick %d", m.Now)
	}
	if now := playBack(t, cut).Match().Now; now != 120 {
		t.Errorf("the torn file plays to tick %d", now)
	}
}

func TestARefusedEditKeepsTheFuture(t *testing.T) {
	line := open("city", 40, sim.Played)
	for range 100 {
		line.Step(sim.Controls{})
	}
	line.Seek(50)
	if _, err := line.Edit(sim.MoveGuard(0, geom.C(-1, -1))); err == nil || line.End() != 100 {
		t.Errorf("error %v, end %d", err, line.End())
	}
}

// BenchmarkSeek goes back to places all over five minutes of the fortress, and reports the slowest.
func TestSeekingTheEndKeepsTheEditsMadeThere(t *testing.T) {
	line := open("city", 40, sim.Played)
	play(line, 1, 100, map[fact.Tick]string{})
	guard, _ := line.Match().Guards.View(0)
	must(line.Edit(sim.AddGuard(levels.NewGuard(levels.Dog, guard.Place.Cell()))))
	want := line.Match().Hash()
	line.Seek(50)
	if line.Seek(line.End()); line.Match().Hash() != want {
		t.Error("the edit is gone")
	}
}

func TestRestartingKeepsTheEditsToTheLevel(t *testing.T) {
	for seed := range uint64(6) {
		line := open("gallery", levels.OwnGuards, sim.Practice)
		m, monkey := line.Match(), simtest.NewMonkey(line.Match(), seed)
		for range 600 {
			_, _ = line.Edit(monkey.Command()) // Refusals are part of it.
			line.Step(monkey.Controls())
		}
		want := levels.Marshal(m.Level())
		if line.Restart(); m.Now != 0 || !slices.Equal(levels.Marshal(m.Level()), want) {
			t.Errorf("seed %d: restarted as\n%s\nwant\n%s", seed, levels.Marshal(m.Level()), want)
		}
	}
}

func TestAReplayWhoseTreesThisBuildCannotReadOpensAndHasDiverged(t *testing.T) {
	header := replay.HeaderOf(open("gallery", levels.OwnGuards, sim.Played).Match(), "")
	header.Shipped[0].Text = "tree: forgotten_word"
	line := must(timeline.Play(&replay.Replay{Header: header, End: 10}))
	if tick, diverged := line.Diverged(); !diverged || tick != 0 || !line.Advance() {
		t.Errorf("diverged = %v at %d", diverged, tick)
	}
}
