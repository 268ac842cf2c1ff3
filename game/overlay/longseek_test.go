//go:build !js

package overlay

import (
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/rewind"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/ui/clock"
)

// crowdSize is so many that a frame affords only 50 ticks.
const crowdSize = inspect.FrameWork / 50

// crowd is a large game at tick 700, whose agent 0 wakes each second. It counts the ticks that are simulated.
type crowd struct {
	timeControl
	t         *testing.T
	simulated int
}

func newCrowd(t *testing.T) *crowd {
	sys, c := ai.New(ai.Config{}), &crowd{t: t}
	c.spawn(sys, fact.Second, 1)
	c.spawn(sys, fact.Never, crowdSize-1)
	line := rewind.New(sys, func() {
		c.simulated++
		sys.Step()
	})
	c.selection = &selection{target: new(target)}
	c.setHost(Host{Systems: sys, Timeline: line, Clock: clock.New(), Camera: &Camera{}})
	for range 700 {
		line.Step()
	}
	c.meter.Sync()
	return c
}

func (c *crowd) spawn(sys *ai.Systems, wait fact.Tick, count int) {
	idle, err := tree.Build("idle", tree.Forever(tree.Wait(wait)))
	if err != nil {
		c.t.Fatal(err)
	}
	for range count {
		sys.Spawn(ai.Agent{Tree: idle})
	}
}

// do carries out what the user asks, and updates until it is done. No update may simulate more than a frame affords.
func (c *crowd) do(what string, ask func()) (updates int) {
	c.simulated = 0
	for ask(); updates == 0 || c.busy(); updates++ {
		c.update()
		if c.selection.update(c.busy()); c.simulated*crowdSize > inspect.FrameWork {
			c.t.Fatalf("%s simulated %d ticks in one update", what, c.simulated)
		}
		c.simulated = 0
	}
	return updates
}

func TestInALargeGameNoClickOrRewindSimulatesMoreThanAFrameAffords(t *testing.T) {
	c := newCrowd(t)
	if c.do("a click", func() {}); !c.agent.CutShort || c.agent.Since != 700 {
		t.Fatalf("the history starts at tick %d", c.agent.Since)
	}

	updates := c.do("looking back", c.lookBack)
	if wakes := len(c.agent.Entries()); c.agent.CutShort || wakes < 10 || c.game.Now != 700 || c.Clock.Paused || updates < 10 {
		t.Errorf("after %d updates the game is at tick %d, with the history %v", updates, c.game.Now, c.agent.Entries())
	}

	c.do("a rewind", func() {
		if c.goTo(470); c.shownTick() != 470 || c.seeking.percent() != 0 {
			t.Errorf("the bar shows tick %d", c.shownTick())
		}
	})
	if last, _ := c.agent.LastPass(); c.game.Now != 470 || !c.Clock.Paused || last.Last != 420 {
		t.Errorf("the game is at tick %d, with the history %v", c.game.Now, c.agent.Entries())
	}
	if c.do("a step back", c.stepBack); c.game.Now != 469 {
		t.Errorf("a step back leads to tick %d", c.game.Now)
	}
}
