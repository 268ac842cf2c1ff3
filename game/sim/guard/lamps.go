package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// mostLamps bounds the lamps that are carried in a level, since each adds to the cost of measuring light.
const mostLamps = 128

// lamps moves the light of the lamps that guards carry.
type lamps struct {
	sys      *core.Systems
	roster   *Roster
	timed    *timedTasks
	has      *fact.Key[bool]
	carriers []fact.ID
	lights   []world.Lamp
}

func newLamps(v *Vocabulary) *lamps {
	l := &lamps{sys: v.Sys, roster: v.Roster, timed: &v.timed, has: fact.New[bool](v.Sys.Facts, "lamp")}
	core.KeepSlice(v.Sys, &l.carriers)
	core.KeepSlice(v.Sys, &l.lights)
	v.Sys.AfterRestore(func() { v.Sys.World.SetCarried(l.lights) })
	v.Node("take_lamp", "Carries a lamp from now on, which lights 4.5 tiles while it is up and awake. It fails if 128 others have one.",
		tree.Act("take_lamp", func(id fact.ID) (bool, error) { return l.take(id), nil }))
	v.Act("stow_lamp", "Puts its lamp away.", l.has.Remove)
	v.Flag("has_lamp", "It carries a lamp.", l.has.Get)
	v.Test("has_lamp", "The item is a guard who carries a lamp.", query.NewTest("has_lamp", query.Low, func(_ *query.Context, item query.Item) float32 {
		return query.YesNo(l.has.Peek(item.Thing))
	}))
	return l
}

func (l *lamps) take(id fact.ID) bool {
	if !slices.Contains(l.carriers, id) {
		if len(l.carriers) >= mostLamps {
			return false
		}
		l.carriers = append(l.carriers, id)
	}
	l.has.Set(id, true)
	return true
}

// shines reports whether a guard holds a lit lamp.
func (l *lamps) shines(id fact.ID) bool {
	return l.has.Peek(id) && !l.roster.IsDown(id) && !l.timed.isAsleep(id)
}

// move puts each light where its carrier is.
func (l *lamps) move() {
	l.carriers = slices.DeleteFunc(l.carriers, func(id fact.ID) bool { return !l.has.Peek(id) })
	l.lights = l.lights[:0]
	for _, id := range l.carriers {
		if l.shines(id) {
			l.lights = append(l.lights, world.Lamp{Place: l.sys.Place(id), Radius: view.LampRadius, Lit: true})
		}
	}
	l.sys.World.SetCarried(l.lights)
}
