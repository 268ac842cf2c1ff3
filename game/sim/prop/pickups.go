package prop

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func init() {
	builtIn[levels.Exit] = &Kind{Objective: true, Fixture: true}
	builtIn[levels.Loot] = &Kind{Objective: true, Fixture: true, Touch: func(s *Set, p *Prop, by User) {
		if p.Locked {
			return
		}
		s.Sys.Facts.Remove(p.Slot)
		p.Slot = s.Sys.Roles.AddAnomaly(core.EmptyPlinth, fact.ID{}, p.Center())
		s.Take(p, by, view.LootTaken)
		s.Signal(p)
	}}
	builtIn[levels.Key] = &Kind{Objective: true, Touch: func(s *Set, p *Prop, by User) {
		by.AddKey(p.Name)
		s.Take(p, by, view.KeyTaken)
	}}
	builtIn[levels.Coin] = &Kind{Touch: func(s *Set, p *Prop, by User) {
		by.AddCoin()
		s.Take(p, by, view.CoinTaken)
	}}
}

// HasGoalNear reports whether the level puts loot or an exit within reach of a place, taken or not.
func (s *Set) HasGoalNear(place geom.Vec, reach float32) bool {
	return slices.ContainsFunc(s.index.objectives, func(number int32) bool {
		p := &s.props[number]
		return !p.removed && p.kind.Fixture && p.Center().DistSq(place) <= reach*reach
	})
}
