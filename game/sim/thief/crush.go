package thief

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
)

const (
	// Two bodies touch at this distance, and give a little before they stop each other.
	touching = core.ThiefRadius + core.GuardRadius
	solid    = touching - 0.03
	// longestShove is the most that guards move the thief in a tick, and more than any stride.
	longestShove = 0.2
	// squeezeAfter is how long bodies hold up a thief who cannot be harmed, and so might be pinned for ever.
	squeezeAfter = fact.Second
)

// crush is how the thief meets the bodies of guards who are on their feet.
type crush struct {
	thief *Thief
	sys   *core.Systems
	// passes reports whether a guard is out of the thief's way.
	passes func(fact.ID) bool
	// nearby lists the guards whom the thief could meet in this tick.
	nearby []fact.ID
	// heldUp counts the ticks for which guards have spoilt its steps since it was last clear of them.
	heldUp fact.Tick
}

// meet finds the guards around the thief, and lets those who have walked into it shove it.
func (c *crush) meet() {
	t := c.thief
	if c.nearby = c.nearby[:0]; t.Stance().Exposed {
		c.nearby = slices.DeleteFunc(c.sys.Nav.Near(t.Place(), touching+2*longestShove, c.nearby), c.passes)
	}
	if len(c.nearby) == 0 {
		c.heldUp = 0
	}
	if !c.squeezing() {
		c.sys.Poses.Rows[t.ID.Index()].Place = c.shoved(t.Place())
		c.holdOff()
	}
}

// holdOff stops the guards who would walk on into a thief who has no room to give way.
func (c *crush) holdOff() {
	const deepest = solid - 0.12
	here := c.thief.Place()
	for _, guard := range c.nearby {
		there := c.sys.Place(guard)
		if away := there.Sub(here); away.LenSq() < deepest*deepest {
			c.sys.Nav.Place(guard, c.sys.World.Slide(there, away.Unit().Scale(solid-away.Len()), core.GuardRadius))
		}
	}
}

func (c *crush) squeezing() bool { return c.thief.Invulnerable() && c.heldUp >= squeezeAfter }

// shoved returns where the guards who overlap a place push the thief. Walls are stronger than they are.
func (c *crush) shoved(place geom.Vec) geom.Vec {
	var shove geom.Vec
	for _, guard := range c.nearby {
		if away := place.Sub(c.sys.Place(guard)); away.LenSq() < solid*solid {
			shove = shove.Add(away.Unit().Scale(solid - away.Len()))
		}
	}
	if shove.IsZero() {
		return place
	}
	return c.sys.World.Slide(place, shove.Unit().Scale(min(shove.Len(), longestShove)), core.ThiefRadius)
}

// slide returns where a step ends. It goes round guards as round walls, and never deeper into one.
func (c *crush) slide(from, step geom.Vec) geom.Vec {
	const give = 0.02
	to := c.sys.World.Slide(from, step, core.ThiefRadius)
	if len(c.nearby) == 0 || c.squeezing() {
		return to
	}
	to = c.shoved(to)
	if slices.ContainsFunc(c.nearby, func(guard fact.ID) bool {
		there := c.sys.Place(guard)
		return to.Dist(there) < min(from.Dist(there), solid-give)
	}) {
		to = from
	}
	if to.Sub(from).Dot(step) < geom.Mul(0.5, step.LenSq()) {
		c.heldUp++
	}
	return to
}

// touch has the guards who are up against the thief feel it.
func (c *crush) touch() {
	here := c.thief.Place()
	for _, guard := range c.nearby {
		if there := c.sys.Place(guard); there.DistSq(here) <= touching*touching && c.sys.InReach(here, there) {
			c.sys.Senses.Touched(guard, c.thief.ID)
		}
	}
}
