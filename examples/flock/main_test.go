package main

import (
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

func (g *game) sheepAfter(span fact.Tick) (count int) {
	for range span {
		g.timeline.Step()
	}
	for _, id := range g.sys.AllAgents() {
		if g.sys.Senses.Team(id) == sheep {
			count++
		}
	}
	return count
}

func TestTheWolfEatsOnceItsTreeSaysSoAndARewindBringsTheSheepBack(t *testing.T) {
	g := newGame()
	g.sys.Change(func() { g.spawn(wolves, geom.V(6, 9)) })
	if left := g.sheepAfter(10 * fact.Second); left != 40 {
		t.Fatalf("%d sheep are left before the edit", left)
	}
	wolf, _ := g.sys.LoadedOf(g.sys.Facts.At(40))
	text := strings.Replace(string(wolf.File().Text), "    - wait(2s)", "    - eat(prey)\n    - wait(2s)", 1)
	hungry, err := g.sys.LoadTree("wolf.tree.yaml", []byte(text), nil)
	if err != nil || len(hungry.Warnings()) > 0 {
		t.Fatal(err, hungry.Warnings())
	}
	g.sys.ReplaceTree(wolf.Tree, hungry.Tree)
	left := g.sheepAfter(20 * fact.Second)
	if g.timeline.Seek(5 * fact.Second); left > 38 || g.sheepAfter(0) != 40 || g.sheepAfter(25*fact.Second) != left {
		t.Errorf("%d sheep were left, and after a rewind %d", left, g.sheepAfter(0))
	}
}
