package wakestats_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/record/timeline"
	"tiptoe/game/record/trace"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// rig is a match with an intruder on tour and a meter on it.
type rig struct {
	*wakestats.Meter
	line  *timeline.Timeline
	match *sim.Match
	tour  *pilot.Tour
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRig(level string, guards int) rig {
	line := must(timeline.New(must(levels.Open(level, levels.Options{Seed: 1, Guards: guards})), sim.Options{Seed: 1, Mode: sim.Practice}))
	r := rig{wakestats.New(line.Match().Systems.Systems), line, line.Match(), pilot.NewTour(line.Match())}
	r.match.Events.Listen(r.Observe)
	return r
}

func (r rig) frame(ticks int) wakestats.Frame {
	for range ticks {
		r.line.Step(r.tour.Controls())
		r.Record()
	}
	r.EndFrame()
	return r.Frame()
}

type cause struct{ Kind, Name string }

func tally(counts []tree.CauseCount) map[cause]int {
	wakes := map[cause]int{}
	for _, c := range counts {
		if c.Wakes > 0 {
			wakes[cause{c.Reason.String(), c.Name}] += int(c.Wakes)
		}
	}
	return wakes
}

type traced struct {
	cause
	Tick, Guard int
	Event       string
}

// wakesIn counts the wakes of some ticks in a trace.
func wakesIn(lines []traced, from, to int) (causes map[cause]int, reasons [tree.Reasons]int, guards int) {
	causes, awake := map[cause]int{}, map[int]bool{}
	for _, l := range lines {
		if l.Event == "wake" && l.Tick >= from && l.Tick < to {
			causes[l.cause]++
			reasons[slices.Index([]string{"start", "fact", "task", "timer", "poll"}, l.Kind)]++
			awake[l.Guard] = true
		}
	}
	return causes, reasons, len(awake)
}

func TestTheCountsEqualThoseInTheTraceFile(t *testing.T) {
	r, path := newRig("lab", levels.OwnGuards), filepath.Join(t.TempDir(), "trace.jsonl")
	file := must(trace.Create(path))
	r.match.Events.Listen(file.Write)
	var frames []wakestats.Frame
	for i := range 200 {
		frame := r.frame(1 + i%16)
		frame.Causes = slices.Clone(frame.Causes)
		frames = append(frames, frame)
	}
	if err := file.Close(true); err != nil {
		t.Fatal(err)
	}
	var lines []traced
	for text := range bytes.Lines(must(os.ReadFile(path))) {
		lines = append(lines, traced{})
		if err := json.Unmarshal(text, &lines[len(lines)-1]); err != nil {
			t.Fatal(err)
		}
	}

	now := 0
	for _, frame := range frames {
		causes, reasons, awake := wakesIn(lines, now, now+frame.Ticks)
		if !maps.Equal(tally(frame.Causes), causes) || frame.Reasons != reasons || frame.Awake != awake {
			t.Fatalf("the frame from tick %d counts %+v, but the trace has %v for %d guards", now, frame, causes, awake)
		}
		now += frame.Ticks
	}
	if _, all, _ := wakesIn(lines, 0, now); now != int(r.match.Now) || slices.Contains(all[:], 0) {
		t.Fatalf("the frames cover %d of %d ticks, with wakes %v", now, r.match.Now, all)
	}
	if _, reasons, _ := wakesIn(lines, now-int(wakestats.Span), now); wakestats.Sum(r.Recent()).Wakes != reasons {
		t.Errorf("the graph holds %v, the trace %v", wakestats.Sum(r.Recent()).Wakes, reasons)
	}
	ranked, ticks := r.Profile()
	if causes, _, _ := wakesIn(lines, now-ticks, now); !maps.Equal(tally(ranked), causes) || ticks/wakestats.Bucket != int(wakestats.Span)/wakestats.Bucket {
		t.Errorf("the profile of %d ticks is %v, the trace's %v", ticks, ranked, causes)
	}
}

func TestAFrameWithoutATickKeepsTheCounts(t *testing.T) {
	r := newRig("lab", 6)
	r.frame(1)
	if _, _, awake := r.Latest(5); r.frame(0).Reasons[tree.ReasonStart] != 6 || !awake {
		t.Errorf("the paused frame is %+v", r.Frame())
	}
	r.frame(1)
	if wake, heard, awake := r.Latest(5); awake || !heard || wake.Tick != 0 || wake.Reason != tree.ReasonStart {
		t.Errorf("a tick later the guard's wake is %+v, awake %v", wake, awake)
	}
}

func TestACauseKnowsItsGuards(t *testing.T) {
	r := newRig("lab", levels.OwnGuards)
	r.frame(20)
	names := r.Names(1)
	if len(names) != 1 || names[0].Reason != tree.ReasonPoll || names[0].InFrame != 6*19 {
		t.Fatalf("the names are %+v", names)
	}
	for guard := range 18 {
		if got := r.WokenBy(names[0].Cause, guard); got != (guard/6 == 1) {
			t.Errorf("guard %d woken by the poll: %v", guard, got)
		}
	}
}

func TestTheCostOfPollingOutlastsTheSwitch(t *testing.T) {
	r := newRig("lab", 6)
	r.frame(1)
	r.line.SetPolling(true)
	r.frame(100)
	r.line.SetPolling(false)
	r.frame(3 * int(wakestats.Span))
	polling, sleeping := r.Costs(true), r.Costs(false)
	if wakestats.Sum(polling).Passes != 600 || len(sleeping) != int(wakestats.Span) || wakestats.Sum(sleeping).Passes > 600 {
		t.Errorf("%d passes in %d polled ticks, %d in %d others", wakestats.Sum(polling).Passes, len(polling), wakestats.Sum(sleeping).Passes, len(sleeping))
	}
}

func TestSeekingShowsWhatWasCountedThenAndTellsNobodyElse(t *testing.T) {
	const then = 15 * fact.Second
	r := newRig("lab", levels.OwnGuards)
	r.frame(int(then) - 1)
	frame, recent := tally(r.frame(1).Causes), wakestats.Sum(r.Recent()).Wakes
	must(r.line.Edit(sim.RemoveGuard(0)))
	hash := r.match.Hash()
	r.frame(1500)
	r.match.Events.Listen(func(n sim.Event) { t.Fatalf("a listener heard %+v", n) })
	r.Seek(r.line, then, wakestats.Span)
	if got := r.frame(0); r.match.Hash() != hash || got.Ticks != 1 || !maps.Equal(tally(got.Causes), frame) || wakestats.Sum(r.Recent()).Wakes != recent {
		t.Errorf("the frame is %+v and the graph %v, want %v and %v", got, wakestats.Sum(r.Recent()).Wakes, frame, recent)
	}
}

func TestARewindDropsTheTicksThatAreAheadNow(t *testing.T) {
	r := newRig("lab", levels.OwnGuards)
	r.frame(400)
	r.line.Seek(100)
	jumped := r.Sync()
	_, heard, _ := r.Latest(7)
	if _, ticks := r.Profile(); !jumped || r.Sync() || heard || ticks != 100 || len(r.Recent()) != 100 {
		t.Errorf("jumped %v, heard %v, %d ticks in the profile and %d in the graph", jumped, heard, ticks, len(r.Recent()))
	}
}

func TestTypicalLeavesOutAHiccup(t *testing.T) {
	samples := slices.Repeat([]wakestats.Sample{{Timings: ai.Timings{10}}}, 100)
	samples[40].Timings[0] = 1e6
	if total, ticks := wakestats.Typical(samples); ticks != 99 || total.Timings.Total() != 990 {
		t.Errorf("%v in %d ticks", total.Timings.Total(), ticks)
	}
}
