package editor_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
	"tiptoe/world"
)

// session is a user who edits, plays and moves through time at random, with a model of what they should then find.
type session struct {
	rig
	t      *testing.T
	dice   dice.Source
	monkey *simtest.Monkey
	mark   *timeline.Mark
	// levels is the level's text after each step of undo, and at the place in it of the present one.
	levels []string
	at     int
	// states is how each tick of the present timeline was when it was first reached, and marked the same for the quicksave's.
	states, marked []string
}

// state is all that a user can tell a tick by.
func (s *session) state() string {
	m := s.match
	var wakes []string
	for _, c := range m.Trees.Profile() {
		wakes = append(wakes, fmt.Sprint(c.Name, c.Reason, c.Wakes, c.Wasted))
	}
	return fmt.Sprintln(m.Hash(), m.Trees.Stats(), wakes, m.Senses.Stats(), m.Queries.Stats(), m.Nav.Stats(), m.Cues.Last(), s.line.RecentCues(), s.text())
}

// replaceFuture notes that the present is now the last tick, and perhaps a new one.
func (s *session) replaceFuture() { s.states = append(s.states[:s.match.Now:s.match.Now], s.state()) }

func (s *session) cell() geom.Cell { return geom.C(s.dice.Between(0, 19), s.dice.Between(0, 9)) }

func (s *session) edit() {
	s.Begin()
	revision, at, steps := s.Revision(), s.cell(), len(s.levels)
	switch near := nearest(s.match, at.Center(), 1); s.dice.Intn(9) { // Refusals are part of it.
	case 0:
		_ = s.AddGuards([]levels.GuardKind{levels.Patroller, levels.Sentry, levels.Dog, levels.Camera}[s.dice.Intn(4)], at, 2)
	case 1:
		_ = s.MoveGuards(near, at)
	case 2:
		_ = s.RemoveGuards(near)
	case 3:
		_ = s.AddStop(s.dice.Intn(3), at)
	case 4:
		_ = s.Do(sim.AddThing(levels.NewThing(levels.Lamp, at)))
	case 5:
		_ = s.MovePlayer(at.Center())
	case 6:
		_ = s.Do(sim.MakeNoise(at.Center(), 8))
	default:
		_ = s.Paint(at, at.Add(geom.C(s.dice.Between(-2, 2), s.dice.Between(-2, 2))), world.Tile(s.dice.Intn(5)))
	}
	if s.Revision() != revision {
		s.levels = append(s.levels[:min(s.at+1, steps)], s.text())
		s.at++
	}
	if s.line.End() == s.match.Now {
		s.replaceFuture()
	}
}

func (s *session) play(ticks int) {
	for range ticks {
		if s.line.End() > s.match.Now {
			s.line.Branch()
			s.replaceFuture()
		}
		s.line.Step(s.monkey.Controls())
		s.replaceFuture()
	}
}

func (s *session) switchMode() {
	now := s.match.Now
	s.line.SetPolling(!s.line.Polling())
	// The future keeps its input, and is counted anew.
	for s.line.Advance() {
		s.states[s.match.Now] = s.state()
	}
	s.line.Seek(now)
}

func (s *session) act() string {
	switch action := s.dice.Intn(16); {
	case action < 4:
		s.edit()
		return "an edit"
	case action == 4 && s.CanUndo():
		wantNoError(s.t, s.Undo())
		s.at--
		s.replaceFuture()
		return "an undo"
	case action == 5 && s.CanRedo():
		wantNoError(s.t, s.Redo())
		s.at++
		s.replaceFuture()
		return "a redo"
	case action == 6:
		s.line.Seek(s.match.Now - 1)
		return "a step back"
	case action == 7:
		s.line.Advance()
		return "a step on"
	case action == 8 || action == 9:
		s.line.Seek(fact.Tick(s.dice.Intn(int(s.line.End()) + 1)))
		return "a seek"
	case action == 10:
		s.switchMode()
		return "a switch of mode"
	case action == 11:
		s.mark, s.marked = new(s.line.Mark()), slices.Clone(s.states[:s.match.Now+1])
		return "a quicksave"
	case action == 12 && s.mark != nil:
		s.line.Return(*s.mark)
		s.states = s.marked
		s.replaceFuture()
		return "a quickload"
	case action == 13 && s.dice.Intn(3) == 0:
		s.line.Restart()
		s.replaceFuture()
		return "a retry"
	case action == 14:
		s.line.History(0, fact.Second)
		return "a look at the past"
	}
	s.play(s.dice.Between(1, 220))
	return "play"
}

func (s *session) check(after string) {
	want := s.levels[s.at]
	switch {
	case s.state() != s.states[s.match.Now]:
		s.t.Fatalf("after %s, tick %d is\n%s\nbut it was\n%s", after, s.match.Now, s.state(), s.states[s.match.Now])
	case string(levels.Marshal(s.Level())) != want:
		s.t.Fatalf("after %s the document is\n%s\nwant\n%s", after, levels.Marshal(s.Level()), want)
	case s.match.Now == s.line.End() && s.text() != want:
		s.t.Fatalf("after %s the match runs on\n%s\nwant\n%s", after, s.text(), want)
	case string(levels.Marshal(simtest.Level(s.t, want))) != want:
		s.t.Fatalf("after %s the level does not load as it was saved:\n%s", after, want)
	case s.match.Nav.Stats().InWalls > 0:
		s.t.Fatalf("after %s a guard has been in a wall", after)
	}
}

// checkRecording plays the file back, by simulation and by its track.
func (s *session) checkRecording(path string) {
	s.line.Seek(s.line.End())
	wantNoError(s.t, s.line.Close())
	recording := must(replay.Open(path))
	again := must(timeline.Play(recording))
	shown := track.NewPlayback(recording.Track, again.Match().Origin())
	for m := again.Match(); again.Advance(); {
		wantNoError(s.t, shown.Seek(m.Now))
		if !strings.HasPrefix(s.states[m.Now], m.Hash()) {
			s.t.Fatalf("the replay differs at tick %d", m.Now)
		}
		// The track has a tick as it was before that tick's commands.
		edited := slices.ContainsFunc(recording.Entries, func(e *replay.Entry) bool { return e.Tick == m.Now && e.Command != nil })
		if got, want := shown.Pose(shown.Player().ID).Place, m.Place(m.Thief.ID); got.Dist(want) > 0.01 && !edited {
			s.t.Fatalf("at tick %d the track has the player at %v, want %v", m.Now, got, want)
		}
	}
	if _, diverged := again.Diverged(); diverged || recording.End != s.line.End() || shown.End() != s.line.End() {
		s.t.Fatalf("the replay has %d ticks and its track %d, want %d; diverged: %v", recording.End, shown.End(), s.line.End(), diverged)
	}
}

func TestEveryTickHasOneStateAndNoEditIsLostHoweverTimeMoves(t *testing.T) {
	level := simtest.Level(t, rooms+"  - patrol: [[3, 7], [17, 7]]\n")
	for seed := range uint64(*sessions) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &session{rig: newRig(level), t: t, dice: dice.New(seed)}
			path := filepath.Join(t.TempDir(), "run.replay")
			wantNoError(t, s.line.Record(path))
			s.monkey, s.levels = simtest.NewMonkey(s.match, seed), []string{s.text()}
			s.replaceFuture()
			for range 80 {
				s.check(s.act())
			}
			s.checkRecording(path)
		})
	}
}

var sessions = flag.Int("sessions", 12, "how many random sessions of editing to try")
