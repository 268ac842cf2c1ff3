package sim

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
)

// Scenario is what kind of run a match is. In all but Played the player cannot
// be harmed and the run never ends.
type Scenario uint8

// The scenarios. Whoever steps the match moves the player.
const (
	Played Scenario = iota
	Patrol          // There is no player.
	Idle
	Intruder
	Alarm // At alarmTick every guard is told of the intruder, and hunts to the end.
)

const alarmTick fact.Tick = 60

var scenarioNames = [...]string{"", "patrol", "idle", "intruder", "alarm"}

// String returns the scenario's name, which for Played is empty.
func (s Scenario) String() string { return scenarioNames[s] }

// MarshalText returns the scenario's name.
func (s Scenario) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a scenario's name.
func (s *Scenario) UnmarshalText(text []byte) error {
	index := slices.Index(scenarioNames[:], strings.ToLower(string(text)))
	if index < 0 {
		return fmt.Errorf("no such scenario; give one of %s", strings.Join(scenarioNames[1:], ", "))
	}
	*s = Scenario(index)
	return nil
}
