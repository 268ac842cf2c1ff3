package overlay

import (
	"slices"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/ui/clock"
)

// timeControl pauses, steps, speeds up and seeks.
type timeControl struct {
	*selection
	scrub scrub
	// seeking is nil unless a long seek is under way.
	seeking *longSeek
}

// scrub is a drag along the timeline. The zero value is none.
type scrub struct {
	dragging bool
	goal     fact.Tick
	// goalIsNew is set until an update has seen the goal, and seeked once the drag has moved the match.
	goalIsNew, seeked bool
	// nextSeek is the time before which the drag must not seek again.
	nextSeek time.Time
}

func (t *timeControl) togglePause() { t.Clock.Paused = !t.Clock.Paused }
func (t *timeControl) step()        { t.Clock.RequestStep() }
func (t *timeControl) stepBack()    { t.seek(t.shownTick()-1, 1) }
func (t *timeControl) slower()      { t.shiftSpeed(-1) }
func (t *timeControl) faster()      { t.shiftSpeed(1) }

func (t *timeControl) shiftSpeed(by int) {
	speeds := []float64{0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, clock.MaxSpeed}
	at, _ := slices.BinarySearch(speeds, t.Clock.Speed)
	t.Clock.Speed = speeds[max(0, min(at+by, len(speeds)-1))]
}

// goTo pauses just before a tick, with as much of the graphs' past as is quick to simulate.
func (t *timeControl) goTo(tick fact.Tick) {
	const agentTicks = 300_000
	t.seek(tick, min(wakestats.Span, t.game.TicksFor(agentTicks)))
}

// seek is jump, unless that would stall the window. Then it gets there over the next updates.
func (t *timeControl) seek(tick, lead fact.Tick) {
	if t.stopSeeking(); t.rewinds() && (tick != t.game.Now || t.scrub.seeked) {
		tick = max(0, min(tick, t.end()))
		if from := t.game.StartFor(max(0, tick-lead)); !t.game.Affords(tick - from) {
			t.seeking = startLongSeek(t.selection, from, tick)
			return
		}
	}
	t.jump(tick, lead)
}

// lookBack simulates all of the selected agent's history, and comes back to the present.
func (t *timeControl) lookBack() {
	if t.seeking == nil {
		running, now := !t.Clock.Paused, t.game.Now
		t.seeking = startLongSeek(t.selection, t.game.StartFor(now-t.game.HistorySpan()), now)
		t.seeking.playsOn = running
	}
}

// continueSeeking goes on for some ticks. If the user has set time running meanwhile, it runs from there.
func (t *timeControl) continueSeeking(ticks fact.Tick) {
	if l := t.seeking; l != nil && (!t.Clock.Paused || l.advance(ticks)) {
		t.Clock.Paused = t.Clock.Paused && !l.playsOn
		t.stopSeeking()
	}
}

func (t *timeControl) stopSeeking() {
	if t.seeking != nil {
		t.seeking.stop()
		t.seeking = nil
	}
}

// busy reports whether the game is on its way to another tick.
func (t *timeControl) busy() bool { return t.scrub.dragging || t.seeking != nil }

// jump pauses just before a tick, and counts the wakes of some ticks that lead up to it.
func (t *timeControl) jump(tick, lead fact.Tick) {
	t.Clock.Paused = true
	if tick = max(tick, 0); t.rewinds() && (tick != t.game.Now || t.scrub.seeked) {
		t.meter.Seek(t.Timeline, tick, lead)
		t.jumps++
	}
}

// shownTick is the tick that the time bar shows, which the game may lag during a drag or a long seek.
func (t *timeControl) shownTick() fact.Tick {
	switch {
	case t.scrub.dragging:
		return t.scrub.goal
	case t.seeking != nil:
		return t.seeking.goal
	}
	return t.game.Now
}

// share returns how far along the timeline a tick is, from 0 to 1.
func (t *timeControl) share(tick fact.Tick) float32 {
	return float32(tick) / float32(max(1, t.end()))
}

func (t *timeControl) dragTo(share float32) {
	t.stopSeeking()
	t.Clock.Paused, t.scrub.dragging, t.scrub.goalIsNew = true, true, true
	t.scrub.goal = fact.Tick(float64(share)*float64(t.end()) + 0.5)
}

func (t *timeControl) endDrag() {
	t.goTo(t.scrub.goal)
	t.scrub = scrub{}
}

func (t *timeControl) update() {
	const agentTicks = 200_000
	t.continueSeeking(t.game.TicksFor(agentTicks))
	t.followDrag()
}

// followDrag shows the tick under a drag, if a frame can afford to simulate it. If not,
// it shows the snapshot before, and works toward the tick while the cursor rests.
func (t *timeControl) followDrag() {
	const budget, restShare = 10 * time.Millisecond, 2
	s, began := &t.scrub, time.Now()
	if !s.dragging || began.Before(s.nextSeek) {
		return
	}
	costs, ticks := wakestats.Typical(t.meter.Costs(t.polling()))
	tickCost := max(costs.Timings.Total()/time.Duration(max(1, ticks)), 100*time.Nanosecond*time.Duration(1+t.game.Agents.Count()))
	rerun := t.Timeline.Rerun(s.goal)
	afforded := min(rerun, fact.Tick(1+budget/tickCost))
	if afforded < rerun && s.goalIsNew {
		afforded = 0
	}
	s.goalIsNew = false
	if tick := s.goal - rerun + afforded; tick != t.game.Now {
		t.jump(tick, 0)
		s.seeked, s.nextSeek = true, time.Now().Add(restShare*max(0, time.Since(began)-budget))
	}
}
