package main

import (
	"testing"

	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

func start(t *testing.T, people int) *game {
	t.Helper()
	c, err := newCrowds(people, 1)
	if err != nil {
		t.Fatal(err)
	}
	return newGame(c)
}

func (g *game) play(span fact.Tick) {
	for range span {
		g.timeline.Step()
	}
}

func (g *game) hash() (d digest.Digest) {
	g.Facts.Digest(&d)
	for _, pose := range g.Poses.Rows {
		d.Vec(pose.Place)
	}
	return d
}

func TestBothCrowdsSeeEachOtherWinPeopleOverAndMostlySleep(t *testing.T) {
	g := start(t, 4000)
	if sick := g.count(infected); sick < 1500 || sick > 2500 {
		t.Fatalf("%d of 4000 start infected", sick)
	}
	g.play(4 * fact.Second)
	won, seeing := map[sense.Team]int{}, map[sense.Team]int{}
	for _, id := range g.AllAgents() {
		if _, turned := g.turned.Value(id); turned {
			won[g.Senses.Team(id)]++
		}
		seeing[g.Senses.Team(id)] += min(1, g.sees(id, sense.Hostile))
	}
	if min(won[healthy], won[infected]) < 5 || min(seeing[healthy], seeing[infected]) < 50 {
		t.Errorf("by side, %v have come over and %v see a foe", won, seeing)
	}
	if passes, polled := g.Trees.Stats().Passes, 4000*int64(g.Now); passes*20 > polled {
		t.Errorf("the trees had %d passes of a possible %d", passes, polled)
	}
}

func TestARewindRepeatsTheRunWithItsClick(t *testing.T) {
	g, untouched := start(t, 1000), start(t, 1000)
	g.play(150)
	g.Change(func() { g.spill(geom.V(3, 3)) })
	g.play(150)
	untouched.play(300)
	want := g.hash()
	g.timeline.Seek(70)
	if g.play(230); g.hash() != want || want == untouched.hash() {
		t.Errorf("the hash is %x, and was %x with the click and %x without", g.hash(), want, untouched.hash())
	}
}

func BenchmarkTick(b *testing.B) {
	c, err := newCrowds(4000, 1)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		c.Step()
	}
}
