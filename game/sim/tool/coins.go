package tool

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// throwRange is how many tiles a coin can be thrown.
const throwRange = 9

// Coins throws coins, which guards hear land.
type Coins struct {
	sys   *core.Systems
	thief *thief.Thief
	aloft [4]flight
}

// flight is a coin in the air, or none while lands is 0.
type flight struct {
	place geom.Vec
	lands fact.Tick
}

// NewCoins returns the tool.
func NewCoins(sys *core.Systems, t *thief.Thief) *Coins {
	c := &Coins{sys: sys, thief: t}
	core.Keep(sys, &c.aloft)
	return c
}

// Act implements [Tool].
func (c *Coins) Act(controls thief.Controls) {
	if free := slices.Index(c.aloft[:], flight{}); controls.Throw && free >= 0 && c.thief.Coins > 0 && !c.thief.Hiding {
		c.thief.Coins--
		c.thief.Misbehave()
		c.sys.Tally.Coins++
		c.aloft[free] = flight{c.Landing(controls.Aim), c.sys.Now + view.CoinFlight}
		c.sys.Cues.Add(view.Cue{Kind: view.CoinThrown, Place: c.thief.Place(), Target: c.aloft[free].place, Who: c.thief.ID})
	}
	for i, coin := range c.aloft {
		if coin.lands != 0 && c.sys.Now >= coin.lands {
			c.sys.Cues.Sound(c.sys.Roles.CoinSource, view.Cue{Kind: view.CoinLanded, Place: coin.place, Reach: view.CoinReach})
			c.aloft[i] = flight{}
		}
	}
}

// Offer implements [Tool]. A throw needs no prompt.
func (c *Coins) Offer(*view.Prompts) {}

// Landing returns where a coin that the thief throws at a place would land.
func (c *Coins) Landing(aim geom.Vec) geom.Vec {
	return Landing(c.sys.World, c.sys.Poses.Of(c.thief.ID).Place, aim)
}

// Landing returns where a throw from one place at another lands. It flies over low
// cover, and drops before anything taller.
func Landing(w *world.World, from, aim geom.Vec) geom.Vec {
	const step = 0.125
	direction := aim.Sub(from).Unit()
	if !(direction.LenSq() > 0.5) {
		return from
	}
	reach := min(from.Dist(aim), w.Cast(from, direction, throwRange+1)-2*step, throwRange)
	landing := from
	for flown := float32(step); flown <= reach; flown += step {
		switch place := from.Add(direction.Scale(flown)); w.Tile(place.Cell()) {
		case world.Window:
			return landing
		case world.Floor, world.Door:
			landing = place
		}
	}
	return landing
}
