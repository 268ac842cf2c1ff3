package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/guard"
)

func addPlayer(v *guard.Vocabulary) {
	targets := &v.Sys.Targets
	v.Value("player", "The player, sensed or not. It is for a friend to follow or a scene to wait for, and a guard who uses it cheats.",
		value.Agent(value.Watched(func(r fact.Reader) (fact.ID, bool) {
			if r.NoSource(); len(targets.Thieves) == 0 { // The player is there from the start, or never.
				return fact.ID{}, false
			}
			return targets.Thieves[0].Body(), true
		})))
}
