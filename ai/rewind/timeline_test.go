package rewind_test

import (
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/rewind"
	"tiptoe/ai/tree"
)

// counter is a game whose state depends on every tick and every input.
type counter struct {
	*ai.Systems
	*rewind.Timeline
	state uint64
}

func newCounter() *counter {
	c := &counter{Systems: ai.New(ai.Config{})}
	ai.Keep(c.Systems, &c.state)
	c.OnWork(func() { c.state = c.state*31 + 1 })
	c.Timeline = rewind.New(c.Systems, c.Systems.Step)
	return c
}

func (c *counter) play(span fact.Tick) {
	for range span {
		c.Timeline.Step()
	}
}

func TestEveryTickHasOneStateHoweverItIsReached(t *testing.T) {
	for seed := range uint64(20) {
		c, rolls, inputs := newCounter(), dice.New(seed), map[fact.Tick][]uint64{}
		for range 60 {
			switch input := rolls.Uint64(); rolls.Intn(4) {
			case 0:
				c.play(fact.Tick(rolls.Intn(300)))
			case 1:
				c.Seek(fact.Tick(rolls.Intn(int(c.End())+20)-10) / 30 * 30)
			case 2:
				_ = c.Amend(func() error { c.Change(func() { c.state = c.state*7 ^ input }); return nil })
				inputs[c.Now] = append(inputs[c.Now], input)
			case 3:
				c.Change(func() { c.state = c.state*7 ^ input })
				inputs[c.Now] = append(inputs[c.Now], input)
				for tick := range inputs {
					if tick > c.Now {
						delete(inputs, tick)
					}
				}
			}
			if want := stateAt(c.Now, inputs); c.state != want {
				t.Fatalf("seed %d: at tick %d the state is %x, want %x", seed, c.Now, c.state, want)
			}
		}
	}
}

func stateAt(now fact.Tick, inputs map[fact.Tick][]uint64) (state uint64) {
	for tick := range now + 1 {
		for _, input := range inputs[tick] {
			state = state*7 ^ input
		}
		if tick < now {
			state = state*31 + 1
		}
	}
	return state
}

func TestAReplacedTreeOutlastsGoingOnFromBeforeIt(t *testing.T) {
	c := newCounter()
	var trees [3]*tree.Tree
	for i := range trees {
		trees[i], _ = tree.Build("idle", tree.Wait(fact.Never))
	}
	var id fact.ID
	c.Change(func() { id = c.Spawn(ai.Agent{Tree: trees[0]}) })
	c.play(200)
	c.ReplaceTree(trees[0], trees[1])
	if c.Seek(100); c.Trees.TreeOf(id) != trees[0] {
		t.Error("the past shows the later tree")
	}
	if c.Change(func() {}); c.Trees.TreeOf(id) != trees[1] || c.End() != 100 {
		t.Errorf("input in the past loses the edit, or leaves the end at %d", c.End())
	}
	c.ReplaceTree(trees[0], trees[2])
	c.ReplaceTree(trees[2], trees[0])
	if c.Trees.TreeOf(id) != trees[0] || c.CurrentTree(trees[1]) != trees[0] {
		t.Error("putting the first tree back does not stand for all three")
	}
}
