package breakpoints_test

import (
	"testing"

	"tiptoe/ai/event"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/breakpoints"
)

var chase = breakpoints.Point{Type: event.Task, Name: "chase"}

func wake(guard int, name string) event.Event {
	return event.Event{Agent: guard, Type: event.Wake, Kind: "start", Name: name}
}

func task(guard int, name, kind string) event.Event {
	return event.Event{Agent: guard, Type: event.Task, Kind: kind, Name: name}
}

func TestWhichNotesStopTime(t *testing.T) {
	const chosen, none = 3, -1
	for name, c := range map[string]struct {
		points       breakpoints.Set
		chosen, want int
		events       []event.Event
	}{
		"the chosen guard's wake":        {breakpoints.Set{OnWake: true}, chosen, chosen, []event.Event{wake(2, "sight"), wake(chosen, "sight")}},
		"no wake unless asked":           {breakpoints.Set{}, chosen, none, []event.Event{wake(chosen, "chase")}},
		"no pass of polling":             {breakpoints.Set{OnWake: true}, chosen, none, []event.Event{wake(chosen, tree.EveryTick)}},
		"the first start of the task":    {breakpoints.Set{}, chosen, 5, []event.Event{task(4, "patrol", "start"), task(5, "chase", "start"), task(6, "chase", "start")}},
		"the chosen guard before others": {breakpoints.Set{}, chosen, chosen, []event.Event{task(1, "chase", "start"), task(chosen, "chase", "start")}},
		"no end of the task":             {breakpoints.Set{}, chosen, none, []event.Event{task(chosen, "chase", "cancelled")}},
		"no other guard if so asked":     {breakpoints.Set{OnlySelected: true}, chosen, none, []event.Event{task(5, "chase", "start")}},
		"any guard while none is chosen": {breakpoints.Set{OnlySelected: true}, none, 5, []event.Event{task(5, "chase", "start")}},
	} {
		c.points.Toggle(chase)
		for _, e := range c.events {
			c.points.Observe(e, c.chosen)
		}
		if hit, found := c.points.Take(); found != (c.want != none) || found && hit.Agent != c.want {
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

func TestActsSubtreesAndMessagesStopTimeUnderTheirOwnSort(t *testing.T) {
	var p breakpoints.Set
	p.Toggle(breakpoints.Point{Type: event.Act, Name: "tell"})
	p.Toggle(breakpoints.Point{Type: event.Subtree, Name: "hunt"})
	p.Toggle(breakpoints.Point{Type: event.Message, Name: "lunch"})
	for e, want := range map[event.Event]bool{
		{Type: event.Message, Name: "lunch", Kind: "heard"}:  true,
		{Type: event.Message, Name: "tell", Kind: "heard"}:   false,
		{Type: event.Act, Name: "tell", Kind: "failure"}:     true,
		{Type: event.Subtree, Name: "hunt", Kind: "start"}:   true,
		{Type: event.Subtree, Name: "hunt", Kind: "success"}: false,
		{Type: event.Task, Name: "hunt", Kind: "start"}:      false,
	} {
		p.Observe(e, -1)
		if _, hit := p.Take(); hit != want {
			t.Errorf("%+v: hit is %v", e, hit)
		}
	}
}
