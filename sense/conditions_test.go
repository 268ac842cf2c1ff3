package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

func TestATreeWakesForChangesAndSleepsThroughMovementRepeatsAndFilling(t *testing.T) {
	s := openScene(t)
	trees := tree.NewScheduler(s.facts)
	var started []string
	task := func(name string) tree.Node {
		kind := tree.NewKind[struct{}](trees, name)
		kind.OnStart(func(*tree.Job[struct{}]) { started = append(started, name) })
		return tree.Task(kind, struct{}{})
	}
	behaviour, err := tree.Build("guard", tree.Forever(tree.Select(
		tree.When(s.AtLeast("alert", sense.Alert), task("chase")),
		tree.When(s.Sight.Senses("sees_intruder", sense.Hostile), task("stare")),
		tree.When(s.Hearing.Remembers("heard_stranger", sense.Hostile|sense.Neutral), task("investigate")),
		task("patrol"),
	)))
	if err != nil {
		t.Fatal(err)
	}
	guard, thief := s.guard(geom.Vec{}, eyes()), s.thief(geom.V(-5, 0))
	trees.Attach(guard, behaviour)
	var wakes []string
	trees.OnWake(func(w tree.Wake) { wakes = append(wakes, w.Name) })
	play := func(ticks fact.Tick, each func()) {
		for range ticks {
			each()
			s.run(1)
			trees.Update(s.now)
		}
	}
	play(5, func() {})
	wakes = nil
	play(30, func() { s.MakeNoise(sense.Noise{Source: thief, Place: geom.V(-5, 0)}) })
	play(2*fact.Second, func() { s.move(thief, geom.V(5, 0).Add(geom.Heading(float32(s.now)))) })
	expectList(t, "tasks", started, "patrol", "investigate", "stare", "chase")
	expectList(t, "wakes", wakes, "hearing", "sight", "awareness", "awareness")
}

func TestATreeActsOnASightingInTheTickOfTheLook(t *testing.T) {
	s := openScene(t)
	trees := tree.NewScheduler(s.facts)
	greet := tree.NewKind[struct{}](trees, "greet")
	behaviour, err := tree.Build("guard", tree.Select(
		tree.When(s.Sight.Senses("sees_anyone", sense.Anyone), tree.Task(greet, struct{}{})),
		tree.Wait(fact.Never),
	))
	if err != nil {
		t.Fatal(err)
	}
	guard, stranger := s.guard(geom.Vec{}, eyes()), s.thing(geom.V(5, 0), 0)
	trees.Attach(guard, behaviour)
	for _, shown := range []bool{false, false, true} {
		if shown {
			s.Show(stranger, sense.Target{})
		}
		s.run(1)
		trees.Update(s.now)
		expect(t, "it greets", greet.Of(guard) != nil, shown)
	}
}
