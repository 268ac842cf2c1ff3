package actor

import "tiptoe/ai/fact"

// AlarmSpan is how long the alarm rings after the last sighting.
const AlarmSpan = 45 * fact.Second

// Alarm is the state of the bell.
type Alarm struct {
	// Until is when it dies down. It is 0 while all is quiet.
	Until fact.Tick
	// Raised counts how often it has started.
	Raised int
}

// Ring starts the alarm, or keeps it going until a later tick.
func (s *Stage) Ring(until fact.Tick, cue Cue) {
	if s.Alarm.Until == 0 {
		s.Alarm.Raised++
		s.Ringing.Set(true)
		cue.Kind = AlarmRaised
		s.Announce(cue)
	}
	s.Alarm.Until = max(s.Alarm.Until, until)
}

// LetAlarmDie ends the alarm if its time is up.
func (s *Stage) LetAlarmDie() {
	if s.Alarm.Until != 0 && s.Now >= s.Alarm.Until {
		s.Alarm.Until = 0
		s.Ringing.Set(false)
		s.Announce(Cue{Kind: AlarmEnded})
	}
}
