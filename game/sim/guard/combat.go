package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
)

const (
	fullMagazine, spareMagazines = 3, 1
	// shotReach is how far a shot is heard, in tiles along the way that sound travels.
	shotReach = 18
	// closeUp is how near one who runs after an intruder comes, in tiles.
	closeUp = 0.6
)

// combat is a guard's gun and hands.
type combat struct {
	sys               *core.Systems
	facts             *facts
	line              lineOfFire
	rounds, magazines *fact.Key[int8]
	// aimedAt is when anybody last fired at a target in sight.
	aimedAt fact.Tick
}

func newCombat(v *Vocabulary, f *facts) *combat {
	sys := v.Sys
	c := &combat{sys: sys, facts: f, line: lineOfFire{sys: sys, roster: v.Roster}, rounds: fact.New[int8](sys.Facts, "rounds"), magazines: fact.New[int8](sys.Facts, "magazines")}
	core.Keep(sys, &c.aimedAt)
	v.Flag("in_range", "It has a clear shot, with no other guard in the way.", func(r fact.Reader) bool { return f.distance.Get(r) >= inRange })
	v.Flag("in_reach", "It is near enough to strike, with nothing in the way.", func(r fact.Reader) bool { return f.distance.Get(r) == inReach })
	v.Flag("loaded", "Its gun holds a round.", func(r fact.Reader) bool { return c.rounds.Get(r) > 0 })
	v.Flag("has_magazine", "It carries a spare magazine.", func(r fact.Reader) bool { return c.magazines.Get(r) > 0 })
	v.Endless("stare", "Keeps facing the intruder, and never ends.", func(id fact.ID, _ fact.Tick) {
		if place, known := c.aim(id); known {
			v.Roster.Face(id, sys.Toward(id, place))
		}
	})
	v.Walk(Walk{Name: "chase", About: "Runs after the intruder, and never ends.", Speed: 4.3, Tolerance: closeUp, Goal: c.aim})
	v.Timed(TimedTask{Name: "shoot", About: "Takes aim, then fires a round. It holds fire and fails if another guard is in the way.", Activity: view.TakingAim, Span: 8 * tenth, Faces: c.aim, Done: c.fire})
	v.Timed(TimedTask{Name: "strike", About: "Winds up while it keeps up with the intruder, then hits or bites.", Activity: view.TakingAim, Span: 5 * tenth, Lunge: 4.3, Faces: c.aim, Done: c.strike})
	v.Timed(TimedTask{Name: "reload", About: "Loads a spare magazine.", Activity: view.Reloading, Span: 18 * tenth, Faces: c.aim, Done: c.reload})
	v.Timed(TimedTask{Name: "refill", About: "Takes a full load of ammunition.", Activity: view.Refilling, Span: 20 * tenth, Faces: v.HeldPlace, Touches: true, Done: c.refill})
	return c
}

func (c *combat) aim(id fact.ID) (geom.Vec, bool) { return targetPlace(c.sys, c.facts, id) }

func (c *combat) fire(id fact.ID) bool {
	aim, known := c.aim(id)
	if c.rounds.Peek(id) == 0 || !known || c.line.blocked(id, aim, 0) {
		return false
	}
	if targetInSight(c.sys, id) != nil {
		c.aimedAt = c.sys.Now
	}
	c.rounds.Set(id, c.rounds.Peek(id)-1)
	c.sys.Cues.Sound(c.sys.Roles.GunfireSource, view.Cue{Kind: view.Shot, Place: c.sys.Place(id), Target: aim, Reach: shotReach, Who: id})
	if target := c.hittable(id, inRange); target != nil && !sheltered(c.sys, target, c.sys.Place(id)) {
		target.Hurt()
	}
	return true
}

func (c *combat) strike(id fact.ID) bool {
	aim, _ := c.aim(id)
	c.sys.Cues.Add(view.Cue{Kind: view.Bite, Place: c.sys.Place(id), Target: aim, Who: id})
	if target := c.hittable(id, inReach); target != nil {
		target.Hurt()
	}
	return true
}

// hittable returns the target that a guard would hit, or nil. It goes by where
// the target really is, so ducking away at the last moment works.
func (c *combat) hittable(id fact.ID, needed distance) core.Target {
	target := targetInSight(c.sys, id)
	if target == nil || !target.Stance().Exposed || c.facts.distance.Peek(id) < needed || !c.sys.World.Clear(c.sys.Place(id), c.sys.Place(target.Body())) {
		return nil
	}
	return target
}

func (c *combat) reload(id fact.ID) bool {
	if c.magazines.Peek(id) == 0 {
		return false
	}
	c.magazines.Set(id, c.magazines.Peek(id)-1)
	c.rounds.Set(id, fullMagazine)
	c.sys.Cues.Add(view.Cue{Kind: view.Reloaded, Place: c.sys.Place(id), Who: id})
	return true
}

func (c *combat) refill(id fact.ID) bool {
	c.rounds.Set(id, fullMagazine)
	c.magazines.Set(id, spareMagazines)
	return true
}

// turns is three slots for trees to claim before they do something, so that a crowd does not do it as one.
func turns(sys *core.Systems, name core.Role) slotwords.Group {
	slots := make([]fact.ID, 3)
	for i := range slots {
		slots[i] = sys.Roles.AddSlot(name, fact.ID{}, geom.V(-64, -64)) // Off the map.
	}
	return slotwords.Group{Name: string(name), Slots: func(fact.Reader) []fact.ID { return slots }}
}
