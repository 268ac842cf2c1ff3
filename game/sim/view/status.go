package view

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/levels"
)

// Phase is whether a run is over, and how.
type Phase uint8

// The phases. The guards carry on after the end.
const (
	Playing Phase = iota
	Won
	Lost
)

// Status is how the run stands.
type Status struct {
	Phase Phase
	Skill Skill
	// Ticks is the length of the run, which stops counting at its end.
	Ticks                                         fact.Tick
	Loot, LootTotal, TimesSeen, Takedowns, Alarms int
	// Haul is what was taken, out of HaulTotal. Loot and LootTotal count only the pieces that may not be left.
	Haul, HaulTotal Haul
	Tally           Tally
	// Checkpoints counts the moments so far that the run could be taken up again from.
	Checkpoints int
	// Fallen names somebody whom the job needed, if the run was lost by their fall.
	// Straggler names somebody freed for whom the player is waiting at an exit.
	Fallen, Straggler string
	// ExitOpen is set once the job is done. A Sandbox has no exit.
	ExitOpen, Sandbox bool
	// AlarmLeft is how long the alarm will ring without another sighting, or 0.
	AlarmLeft fact.Tick
	Alert     AlertLevel
	// TimeOfDay is what the level's clock shows.
	TimeOfDay TimeOfDay
}

// TimeOfDay is a reading of a level's clock. It is zero in a level that sets none.
type TimeOfDay struct {
	Shown        bool
	Hour, Minute int
}

// ReadClock returns what a clock shows at a tick.
func ReadClock(clock levels.Clock, now fact.Tick) TimeOfDay {
	if !clock.IsSet() {
		return TimeOfDay{}
	}
	minute := clock.Minute(now)
	return TimeOfDay{Shown: true, Hour: minute / 60, Minute: minute % 60}
}

// Rating names the style of a run. The best is "Ghost": never seen, and nobody harmed.
func (s Status) Rating() string {
	switch {
	case s.TimesSeen == 0 && s.Takedowns == 0:
		return "Ghost"
	case s.TimesSeen == 0:
		return "Shadow"
	case s.Alarms == 0:
		return "Prowler"
	}
	return "Smash and grab"
}

// Outcome is how a run ended. Replays and reports store it as JSON.
type Outcome struct {
	// Result is "won", "lost" or "unfinished". Only a win has a rating.
	Result string    `json:"result"`
	Rating string    `json:"rating"`
	Ticks  fact.Tick `json:"ticks"`
}

// Outcome sums the run up.
func (s Status) Outcome() Outcome {
	outcome := Outcome{Result: [...]string{Playing: "unfinished", Won: "won", Lost: "lost"}[s.Phase], Ticks: s.Ticks}
	if s.Phase == Won {
		outcome.Rating = s.Rating()
	}
	return outcome
}

// String reads like "won as Ghost at tick 812".
func (o Outcome) String() string {
	if o.Rating != "" {
		return fmt.Sprintf("%s as %s at tick %d", o.Result, o.Rating, o.Ticks)
	}
	return fmt.Sprintf("%s at tick %d", o.Result, o.Ticks)
}
