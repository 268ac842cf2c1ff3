package bench

import (
	"errors"
	"slices"
	"strings"

	"tiptoe/game/headless/pilot"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Scenario is what the player does in a bench run. In none can they be harmed, and the run never ends early.
type Scenario string

// The scenarios.
const (
	Patrol   Scenario = "patrol"   // There is no player.
	Idle     Scenario = "idle"     // The player stands at the start.
	Intruder Scenario = "intruder" // The player runs a tour.
	Alarm    Scenario = "alarm"    // The same, and soon every guard is told and hunts to the end.
)

// String returns the scenario's name.
func (s Scenario) String() string { return string(s) }

// Set reads a scenario's name, as a flag's value.
func (s *Scenario) Set(name string) error {
	if *s = Scenario(strings.ToLower(name)); !slices.Contains([]Scenario{Patrol, Idle, Intruder, Alarm}, *s) {
		return errors.New("no such scenario; give one of patrol, idle, intruder, alarm")
	}
	return nil
}

// Start sets up a level for the scenario.
func (s Scenario) Start(level *levels.Level, seed uint64, extensions ...sim.Extension) (*timeline.Timeline, error) {
	line, err := timeline.New(level, sim.Options{Seed: seed, Mode: replay.ModeOf(string(s)), Extensions: extensions})
	if err == nil {
		line.Scenario = string(s)
	}
	return line, err
}

// Driver returns a function that runs the scenario's next tick.
func (s Scenario) Driver(line *timeline.Timeline) func() {
	if s == Patrol || s == Idle {
		return func() { line.Step(sim.Controls{}) }
	}
	tour := pilot.NewTour(line.Match())
	return func() {
		if s == Alarm && line.End() == replay.AlarmTick {
			_, _ = line.Edit(sim.EndlessAlarm()) // It is never refused.
		}
		line.Step(tour.Controls())
	}
}
