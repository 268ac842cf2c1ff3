package solve

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

// clock writes ticks as minutes and seconds.
func clock(ticks fact.Tick) string {
	seconds := int(ticks / fact.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// guardName reads like "guard 3", "dog 12" or "guard 4 (Porter)".
func guardName(m *sim.Match, number int) string {
	guard, _ := m.Guards.Spec(number)
	noun := "guard"
	if guard.Kind != levels.Patroller && guard.Kind != levels.Sentry {
		noun = string(guard.Kind)
	}
	if guard.Name != "" {
		return fmt.Sprintf("%s %d (%s)", noun, number, guard.Name)
	}
	return fmt.Sprint(noun, " ", number)
}
