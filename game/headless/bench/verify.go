package bench

import (
	"fmt"

	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
)

// verify adds to the report what came of playing a replay, and returns an error unless it was checked and agrees.
func (r *Report) verify(line *timeline.Timeline, recording *replay.Replay, extensions sim.Extensions) error {
	m := line.Match()
	if m.Now == line.End() {
		line.Advance() // A replay of no ticks has had none to play its entries in.
		r.Hash, r.HashesChecked = m.Hash(), new(line.Checked())
	}
	r.RecordedWith, r.Outcome, r.RecordedOutcome = recording.Header.Release, new(m.Status().Outcome()), recording.Outcome
	tick, diverged := line.Diverged()
	if !diverged {
		if r.HashesChecked != nil && *r.HashesChecked == 0 {
			return fmt.Errorf("%s: it holds no hash, so nothing could be checked; record the run again", recording.Name)
		}
		return nil
	}
	r.DivergedAt = new(int(tick))
	if lack := recording.Lacks(extensions); lack != "" {
		return fmt.Errorf("%s: %s, and the run differs from tick %d; verify it with the program that made it. The window still shows it as it was recorded",
			recording.Name, lack, tick)
	}
	remedy := "the window still shows it as it was recorded"
	if recording.Header.Version == 1 {
		remedy = "to keep it as it was, upgrade it with Tiptoe 0.1.1"
	}
	return fmt.Errorf("%s: the run first differs from the recording at tick %d: it was made by Tiptoe %s under other rules, or has been edited; %s",
		recording.Name, tick, r.RecordedWith, remedy)
}
