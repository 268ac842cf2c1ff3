package window

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/debug"
	"tiptoe/game/window/input"
	"tiptoe/game/window/notice"
	"tiptoe/game/window/settings"
)

// session is a level being played or a replay being watched: its timeline,
// the player's controls, the quicksave, and whether a win counts. It needs no window.
type session struct {
	source    catalog.Source // Zero for a replay.
	resultKey settings.Level
	timeline  *timeline.Timeline
	controls  input.Buffer
	saved     *quicksave
	// replay is the recording that is being watched. It is nil once the player takes over.
	replay *replay.Replay
	// opening is where the replay is first shown, or nil if it plays from its start.
	opening *opening
	// ignoreDivergence is set once the viewer has chosen to go on with a replay that today's rules do not repeat.
	ignoreDivergence bool
	// assisted rules out a best result until the next retry, and unranked for good.
	assisted, unranked bool
	// toldErrors counts the match's tree errors that have been put on screen.
	toldErrors int
}

type quicksave struct {
	mark                timeline.Mark
	assisted, crouching bool
}

func (s *session) match() *sim.Match { return s.timeline.Match() }

func (s *session) isOver() bool { return s.match().Status().Phase != view.Playing }

// step runs the next recorded tick if there is one and the player keeps still, or else a tick of their own.
func (s *session) step() bool {
	if s.controls.Active() {
		s.assisted, s.replay = s.assisted || s.replay != nil, nil
	} else if s.replay != nil || s.match().Now < s.timeline.End() {
		return !s.diverged() && s.timeline.Advance()
	}
	s.timeline.Step(s.controls.Take())
	return true
}

// newTreeErrors returns the first error of each word of the trees that has given one since the last call.
func (s *session) newTreeErrors() (found []error) {
	for _, e := range s.match().Events.Errors()[s.toldErrors:] {
		found = append(found, fmt.Errorf("the tree of %s had an %s", debug.Game(s.timeline).AgentName(e.First.Agent), inspect.Describe(e.First)))
	}
	s.toldErrors += len(found)
	return found
}

// diverged reports whether the match has left the recording that is being watched, and must stop.
func (s *session) diverged() bool {
	_, diverged := s.timeline.Diverged()
	return diverged && s.replay != nil && !s.ignoreDivergence
}

// restart starts the run again, or a replay from its beginning.
func (s *session) restart() {
	if s.assisted, s.controls = false, (input.Buffer{}); s.replay != nil {
		s.timeline.Seek(0)
	} else {
		s.timeline.Restart()
	}
}

func (s *session) save() {
	s.saved = &quicksave{s.timeline.Mark(), s.assisted || s.replay != nil, s.controls.Crouching}
}

// restore returns to the quicksave, which must exist.
func (s *session) restore() {
	s.timeline.Return(s.saved.mark)
	s.assisted, s.replay = s.saved.assisted, nil
}

// rank offers a finished run as the level's best, if it counts, and returns a sentence for the results screen.
func (s *session) rank(results *settings.Settings) (comment string, counted bool) {
	status := s.match().Status()
	switch {
	case s.replay != nil && s.ignoreDivergence:
		return "This is how the input ends under today's rules, not how the recorded run did.", false
	case status.Phase == view.Lost:
		return "Break their line of sight and they have to search for you.", false
	case s.source.Name == "":
		return "This run comes from a replay.", false
	case s.assisted || s.unranked || s.timeline.Document().Revision() > 0:
		return "Not ranked: the overlay, a reload or -guards was used.", false
	}
	old, wonBefore := results.BestOf(s.resultKey)
	best := fmt.Sprintf("%s in %s.", old.Rating, ui.ClockTime(fact.Tick(old.Ticks)))
	switch {
	case !results.Offer(s.resultKey, settings.Result{Ticks: int(status.Ticks), TimesSeen: status.TimesSeen, Takedowns: status.Takedowns, Rating: status.Rating()}):
		return "Your best: " + best, true
	case wonBefore:
		return "A new best! Before: " + best, true
	}
	return "Your first win here.", true
}

// replayStatus says where the replay that is being watched has got to.
func (s *session) replayStatus(retryKey string) notice.Notice {
	now, end := s.match().Now, s.timeline.End()
	switch tick, diverged := s.timeline.Diverged(); {
	case diverged:
		return notice.Notice{Accent: ui.Caution, Text: fmt.Sprintf("Under today's rules, this is not the run that was recorded: it differs from %s on. Move to take over.", ui.ClockTime(tick))}
	case now >= end:
		return notice.Notice{Accent: ui.Player, Text: "The replay has ended. Move to play on, or press " + retryKey + " to watch it again."}
	}
	return notice.Notice{Accent: ui.Player, Text: fmt.Sprintf("Replay  %s of %s. Move to take over.", ui.ClockTime(now), ui.ClockTime(end))}
}
