package contract_test

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/check"
	"tiptoe/game/headless/contract"
	"tiptoe/game/headless/solve"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	generator "tiptoe/levels/generate/contract"
)

var ownGuards = levels.Options{Guards: levels.OwnGuards}

func start(t *testing.T, c *contract.Contract) *sim.Match {
	t.Helper()
	level, err := c.Level(ownGuards)
	if err != nil {
		t.Fatal(err)
	}
	m, err := sim.New(level, sim.Options{Seed: c.Code.Seed})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAContractComesWithAGhostRunThatSetsItsPar(t *testing.T) {
	c, err := contract.Make(t.Context(), contract.Code{Difficulty: 2, Seed: 3}, contract.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m := start(t, c)
	for _, controls := range c.Proof.Inputs {
		m.Step(controls)
	}
	got, par := m.Status().Outcome(), m.Origin().Job.Par
	if got.Rating != "Ghost" || par != solve.Par(got.Ticks) {
		t.Errorf("the run is %v, and the par is %d ticks", got, par)
	}
}

func TestACodeGivesTheSameJobOnAnyNumberOfCores(t *testing.T) {
	var made []*contract.Contract
	for _, workers := range []int{1, 3} {
		c, err := contract.Make(t.Context(), contract.Code{Difficulty: 1, Seed: 5}, contract.Options{Workers: workers})
		if err != nil {
			t.Fatal(err)
		}
		made = append(made, c)
	}
	if !bytes.Equal(made[0].YAML, made[1].YAML) || made[0].Proof.Ticks != made[1].Proof.Ticks {
		t.Errorf("one core gives %s in %d ticks, and three give %s in %d", made[0].Name, made[0].Proof.Ticks, made[1].Name, made[1].Proof.Ticks)
	}
}

func TestMakingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err := contract.Make(ctx, contract.Code{Difficulty: 1, Seed: 1}, contract.Options{Progress: func(contract.Progress) { reports++; cancel() }})
	if !errors.Is(err, context.Canceled) || reports > 1 {
		t.Errorf("it ends with %v after %d reports", err, reports)
	}
}

func TestEveryKindOfPlacePassesTheCheckAndStartsGently(t *testing.T) {
	for i := range 12 {
		// The seeds are such that each kind comes once.
		code := contract.Code{Difficulty: 1 + i%contract.Hardest, Seed: uint64(i)}
		code.Seed += uint64(7 * (code.Difficulty - 1))
		draft, err := generator.Generate(code.Seed, code.Difficulty, 0)
		if err != nil {
			t.Fatal(err)
		}
		m := start(t, &contract.Contract{Code: code, Draft: draft, Proof: solve.Result{Ticks: 1}})
		if problems := check.Run(m.Origin()).Warnings; len(problems) > 0 {
			t.Errorf("%v: %v", code, problems)
		}
		for m.Now < 10*fact.Second {
			m.Step(sim.Controls{})
		}
		for number := range m.Guards.Count() {
			if guard, _ := m.Guards.View(number); guard.Mood != view.Calm || guard.Awareness > 0 {
				t.Errorf("%v: after ten seconds guard %d is not calm: %+v", code, number, guard)
			}
		}
		if faults := m.Events.Errors(); len(faults) > 0 {
			t.Errorf("%v: the trees have errors: %+v", code, faults)
		}
	}
}
