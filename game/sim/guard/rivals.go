package guard

import (
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
)

// rivals makes guards targets, in a level that has guards on the intruders' side.
// Elsewhere no guard is hostile to another, and none has to be looked for.
type rivals struct {
	sys       *core.Systems
	knockouts *Knockouts
	targets   column.Column[*rival]
	// hits counts those that a guard has taken since it last stood up.
	hits *fact.Key[int8]
}

// rival is a guard as a [core.Target].
type rival struct {
	*rivals
	id fact.ID
}

// newRivals returns nil for a level in which no kind is of the intruders.
func newRivals(sys *core.Systems, knockouts *Knockouts) *rivals {
	if !slices.ContainsFunc(sys.Kinds.Guards, func(kind levels.GuardType) bool { return kind.Side == levels.Intruders }) {
		return nil
	}
	r := &rivals{sys: sys, knockouts: knockouts, hits: fact.New[int8](sys.Facts, "hits")}
	core.KeepColumn(sys, &r.targets)
	sys.Targets.Guard = func(id fact.ID) core.Target {
		if target := r.targets.At(id.Index()); target != nil && target.id == id {
			return target
		}
		return nil
	}
	return r
}

// show makes a guard who is on its feet a target.
func (r *rivals) show(id fact.ID) {
	if r != nil {
		*r.targets.Ensure(id.Index()) = &rival{r, id}
		r.sys.Senses.Show(id, sense.Target{Radius: core.GuardRadius})
	}
}

func (r *rival) Body() fact.ID        { return r.id }
func (r *rival) TurnOut(fact.ID) bool { return false }

func (r *rival) Stance() core.Stance {
	const running = 3.5 // Tiles a second.
	speed := r.sys.Nav.Speed(r.id)
	stance := core.Stance{Moving: speed > 0, Light: r.sys.World.Light(r.sys.Place(r.id)), Exposed: r.sys.Senses.IsShown(r.id), Scentless: true}
	if speed > running {
		stance.Gait = view.Run
	}
	return stance
}

func (r *rival) Hurt() {
	if r.hits.Set(r.id, r.hits.Peek(r.id)+1); r.hits.Peek(r.id) >= view.FullHealth {
		r.hits.Remove(r.id)
		r.knockouts.KnockOut(r.id)
		r.sys.Cues.Add(view.Cue{Kind: view.Takedown, Place: r.sys.Place(r.id), Who: r.id})
	}
}
