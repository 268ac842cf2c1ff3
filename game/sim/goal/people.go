package goal

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// follower returns whom a goal has freed, if anybody.
func (l *List) follower(g *goal) (fact.ID, bool) {
	if g.Kind != levels.Free || g.state != view.GoalDone {
		return fact.ID{}, false
	}
	return l.parts.Guards.ByNumber(g.guard)
}

// IsFreed reports whether a guard is one whom the player has freed.
func (l *List) IsFreed(id fact.ID) bool {
	return slices.ContainsFunc(l.goals, func(g goal) bool {
		freed, found := l.follower(&g)
		return found && freed == id
	})
}

// Straggler returns the name of somebody who was freed and is too far off to leave with the player, or "".
func (l *List) Straggler() string {
	for i := range l.goals {
		if id, found := l.follower(&l.goals[i]); found && l.parts.Sys.Place(id).DistSq(l.parts.Thief.Place()) > escortReach*escortReach {
			return l.goals[i].Target
		}
	}
	return ""
}

// Fallen returns the name of somebody who is down and whom the job still needs, or "".
func (l *List) Fallen() string {
	for i := range l.goals {
		g := &l.goals[i]
		if id, found := l.parts.Guards.ByNumber(g.guard); found && l.parts.Guards.IsDown(id) && (g.Kind == levels.Free || g.state != view.GoalDone) {
			return g.Target
		}
	}
	return ""
}
