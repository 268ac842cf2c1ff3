package overlay

import (
	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
)

// longSeek simulates from a snapshot to a tick a slice in each update, where doing it at a stroke would stall
// the window. On the way it gathers the selected agent's history.
type longSeek struct {
	*selection
	from, goal fact.Tick
	// traced is nil if nobody was selected. It is the selection's agent whenever that is in the game.
	traced *inspect.Agent
	// playsOn says that time runs again at the goal.
	playsOn bool
}

// startLongSeek pauses, and moves the game to a tick that needs no simulating.
func startLongSeek(s *selection, from, goal fact.Tick) *longSeek {
	s.stopTracing()
	l := &longSeek{selection: s, from: from, goal: goal}
	if s.number != nobody {
		l.traced = inspect.Start(&s.game, s.number)
	}
	if s.Clock.Paused = true; l.traced != nil {
		l.traced.Since, l.traced.CutShort = from, goal-from < min(s.game.HistorySpan(), goal)
	}
	s.Timeline.Seek(from)
	s.meter.Sync()
	l.advance(0)
	return l
}

// advance simulates up to some ticks, and reports whether the goal is reached.
func (l *longSeek) advance(ticks fact.Tick) (arrived bool) {
	l.goal = min(l.goal, l.end()) // An edit meanwhile drops the future.
	number := nobody
	if l.traced != nil {
		number = l.traced.Number
	}
	events := l.game.Events.Capture(number, func() { l.meter.Advance(l.Timeline, min(l.goal, l.game.Now+ticks)) })
	l.jumps++
	if l.agent, l.jumpsWhenOpened = nil, l.jumps; l.traced != nil {
		for _, e := range events {
			l.traced.Add(e)
		}
		if l.traced.Present() {
			l.agent = l.traced
		}
	}
	return l.game.Now >= l.goal
}

// stop ends the seek where it is.
func (l *longSeek) stop() {
	if l.traced != nil && l.agent == nil {
		l.traced.Close()
	}
}

// percent says how much of the way is done.
func (l *longSeek) percent() int { return int(100 * (l.game.Now - l.from) / max(1, l.goal-l.from)) }
