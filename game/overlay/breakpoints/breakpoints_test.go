package breakpoints_test

import (
	"testing"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/sim"
)

var chase = breakpoints.Point{Type: sim.TaskEvent, Name: "chase"}

func wake(guard int, name string) sim.Event {
	return sim.Event{Guard: guard, Type: sim.WakeEvent, Kind: "start", Name: name}
}

func task(guard int, name, kind string) sim.Event {
	return sim.Event{Guard: guard, Type: sim.TaskEvent, Kind: kind, Name: name}
}

func TestWhichNotesStopTime(t *testing.T) {
	const chosen, none = 3, -1
	for name, c := range map[string]struct {
		points       breakpoints.Set
		chosen, want int
		events       []sim.Event
	}{
		"the chosen guard's wake":        {breakpoints.Set{OnWake: true}, chosen, chosen, []sim.Event{wake(2, "sight"), wake(chosen, "sight")}},
		"no wake unless asked":           {breakpoints.Set{}, chosen, none, []sim.Event{wake(chosen, "chase")}},
		"no pass of polling":             {breakpoints.Set{OnWake: true}, chosen, none, []sim.Event{wake(chosen, tree.EveryTick)}},
		"the first start of the task":    {breakpoints.Set{}, chosen, 5, []sim.Event{task(4, "patrol", "start"), task(5, "chase", "start"), task(6, "chase", "start")}},
		"the chosen guard before others": {breakpoints.Set{}, chosen, chosen, []sim.Event{task(1, "chase", "start"), task(chosen, "chase", "start")}},
		"no end of the task":             {breakpoints.Set{}, chosen, none, []sim.Event{task(chosen, "chase", "cancelled")}},
		"no other guard if so asked":     {breakpoints.Set{OnlySelected: true}, chosen, none, []sim.Event{task(5, "chase", "start")}},
		"any guard while none is chosen": {breakpoints.Set{OnlySelected: true}, none, 5, []sim.Event{task(5, "chase", "start")}},
	} {
		c.points.Toggle(chase)
		for _, event := range c.events {
			c.points.Observe(event, c.chosen)
		}
		if hit, found := c.points.Take(); found != (c.want != none) || found && hit.Guard != c.want {
			t.Errorf("%s: got %+v, %v", name, hit, found)
		}
		if _, again := c.points.Take(); again {
			t.Errorf("%s: the hit was taken twice", name)
		}
	}
}

func TestATaskIsToggledOffAgain(t *testing.T) {
	var p breakpoints.Set
	p.Toggle(chase)
	armed := p.Armed()
	if p.Toggle(chase); !armed || p.Armed() {
		t.Errorf("armed %v, and then %v", armed, p.Armed())
	}
}

func TestActsAndSubtreesStopTimeUnderTheirOwnSort(t *testing.T) {
	var p breakpoints.Set
	p.Toggle(breakpoints.Point{Type: sim.ActEvent, Name: "tell"})
	p.Toggle(breakpoints.Point{Type: sim.SubtreeEvent, Name: "hunt"})
	for event, want := range map[sim.Event]bool{
		{Type: sim.ActEvent, Name: "tell", Kind: "failure"}:     true,
		{Type: sim.SubtreeEvent, Name: "hunt", Kind: "start"}:   true,
		{Type: sim.SubtreeEvent, Name: "hunt", Kind: "success"}: false,
		{Type: sim.TaskEvent, Name: "hunt", Kind: "start"}:      false,
	} {
		p.Observe(event, -1)
		if _, hit := p.Take(); hit != want {
			t.Errorf("%+v: hit is %v", event, hit)
		}
	}
}
