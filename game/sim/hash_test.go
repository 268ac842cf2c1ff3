package sim_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/game/sim"
	"tiptoe/levels"
	"tiptoe/sense"
)

func TestAChangeToAnyOneFactChangesTheHash(t *testing.T) {
	level, err := levels.Open("fortress", levels.Options{Guards: 3})
	if err != nil {
		t.Fatal(err)
	}
	m, err := sim.New(level, sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	guard, _ := m.Guards.ByNumber(0)
	before := m.Hash()
	own, saved := fact.New[string](m.Facts, "nickname"), m.Snapshot()
	for name, change := range map[string]func(){
		"a fact of the game's":   func() { m.Roles.Set(guard, m.Roles.Peek(m.Thief.ID)) },
		"a fact of a system's":   func() { m.Nav.Travel().Set(guard, nav.Unreachable) },
		"a list":                 func() { m.Senses.Hearing.Traces().Set(guard, []sense.Trace{{}}) },
		"a shared fact":          func() { m.Alarm.Ringing.Set(true) },
		"a fact that is unknown": func() { own.Set(guard, "") },
	} {
		if change(); m.Hash() == before {
			t.Errorf("%s is left out", name)
		}
		if saved.Restore(); m.Hash() != before {
			t.Errorf("%s outlives a restore", name)
		}
	}
}
