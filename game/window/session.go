package window

import (
	"fmt"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/debug"
	"tiptoe/game/window/editor"
	"tiptoe/game/window/input"
	"tiptoe/game/window/notice"
	"tiptoe/game/window/settings"
)

// session is a level being played or a replay being watched: its timeline,
// the player's controls, what is saved, and whether a win counts. It needs no window.
type session struct {
	source    catalog.Source // Zero for a replay.
	resultKey settings.Level
	timeline  *timeline.Timeline
	controls  input.Buffer
	// saved is the quicksave, and checkpoint the last that this run has reached. Either may be nil.
	saved, checkpoint *savedRun
	// newCheckpoint is set from when one is reached until the player is told.
	newCheckpoint bool
	// route is where the player has been after each tick, from 0 on, of a run that can be ranked.
	route []geom.Vec
	// problems are what -check has to say of the level, worst first.
	problems []string
	// briefFirst opens the session with its briefing.
	briefFirst bool
	// replay is the recording that is being watched. It is nil once the player takes over.
	replay *replay.Replay
	// autopilot holds the controls of a run that the solver has found, by tick, until the player takes over.
	autopilot []sim.Controls
	// opening is where the replay is first shown, or nil if it plays from its start.
	opening *opening
	// ignoreDivergence is set once the viewer has chosen to go on with a replay that today's rules do not repeat.
	ignoreDivergence bool
	// assisted rules out a best result until the next retry, and unranked for good.
	assisted, unranked bool
	// toldErrors counts the match's tree errors that have been put on screen.
	toldErrors int
}

func (s *session) match() *sim.Match { return s.timeline.Match() }

func (s *session) isOver() bool { return s.match().Status().Phase != view.Playing }

// step runs the next recorded tick if there is one and the player keeps still, or else a tick of their own.
func (s *session) step() bool {
	if s.controls.Active() {
		s.assisted, s.replay, s.autopilot = s.assisted || s.replay != nil, nil, nil
	} else if s.replay != nil || s.match().Now < s.timeline.End() {
		return !s.diverged() && s.timeline.Advance()
	}
	s.notePlace()
	controls := s.controls.Take()
	if s.isOnAutopilot() {
		controls = s.autopilot[s.match().Now]
	}
	s.timeline.Step(controls)
	s.notePlace()
	s.keepCheckpoint()
	return true
}

func (s *session) isOnAutopilot() bool { return int(s.match().Now) < len(s.autopilot) }

// notePlace ends the route at the present, unless time has jumped past it.
func (s *session) notePlace() {
	if m := s.match(); len(s.route) >= int(m.Now) {
		s.route = append(s.route[:m.Now], m.Poses.Of(m.Thief.ID).Place)
	}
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
	s.autopilot = nil
	if s.assisted, s.checkpoint, s.controls = false, nil, (input.Buffer{}); s.replay != nil {
		s.timeline.Seek(0)
	} else {
		s.timeline.Restart()
	}
}

// replayStatus says where the replay that is being watched has got to.
func (s *session) replayStatus(retryKey string) notice.Notice {
	now, end := s.match().Now, s.timeline.End()
	switch tick, diverged := s.timeline.Diverged(); {
	case diverged:
		return notice.Notice{Accent: ui.Caution, Text: fmt.Sprintf("Under today's rules, this is not the run that was recorded: it differs from %s on. Move to take over.", ui.ClockTime(tick))}
	case now >= end:
		return notice.Notice{Accent: ui.Player, Text: "The replay has ended. Move to play on. " + retryKey + " starts it again."}
	}
	return notice.Notice{Accent: ui.Player, Text: fmt.Sprintf("Replay  %s of %s. Move to take over.", ui.ClockTime(now), ui.ClockTime(end))}
}

// link returns the ending of an address that opens the level as it is now, with the sandbox's edits.
func (s *session) link() (string, error) {
	document := s.timeline.Document()
	if len(s.match().Origin().Files) == 0 && document.Revision() == 0 && !s.unranked {
		return catalog.LinkToName(s.source.Name), nil
	}
	saved, err := editor.Files(document.Level(), "shared")
	if err != nil {
		return "", err
	}
	files := map[string][]byte{}
	for _, file := range saved {
		files[file.Name] = file.Text
	}
	return catalog.LinkToFiles(files)
}
