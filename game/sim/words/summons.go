package words

import (
	"fmt"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

// summons is the last bell that a guard has heard.
type summons struct {
	name  string
	place geom.Vec
	rung  fact.Tick
}

func (s summons) String() string { return fmt.Sprintf("to %v, at tick %d", s.place, s.rung) }

// addSummons adds the words for being called somewhere, by a bell or a posted order.
func addSummons(v *guard.Vocabulary) {
	sys, heard := v.Sys, fact.New[summons](v.Sys.Facts, "summons")
	var nearby []fact.ID
	v.Props.OnSignal(levels.Bell, func(bell *prop.Prop) {
		call := summons{bell.Name, v.Props.Destination(bell), sys.Now}
		nearby = sys.Nav.Near(bell.Center(), bell.Radius, nearby[:0])
		for _, id := range nearby {
			reach := bell.Radius * sys.Senses.HearingRange(id) / core.Earshot
			if !v.Roster.IsDown(id) && sys.Place(id).Dist(bell.Center()) < reach {
				heard.Set(id, call)
			}
		}
	})
	v.ConditionWith("summoned", "The last bell that it heard has that name, and rang within that time.", func(a treefile.Args) (tree.Decorator, error) {
		name, time := a.Word("bell"), a.DurationValue("time")
		return tree.CustomDecorator(tree.DecoratorSpec{Name: a.Label(), Evaluate: func(c tree.Context) bool {
			call, called := heard.Lookup(c.Reader())
			span, timed := time.Get(c.Reader())
			if !called || !timed || c.Now() >= call.rung.Plus(span) || name != "any" && !strings.EqualFold(name, call.name) {
				return false
			}
			c.WakeAt(call.rung.Plus(span))
			return true
		}}), nil
	}, treefile.Word("bell").Or("any"), treefile.Duration("time").Or("60s"))
	v.Value("summons", "Where the last bell that it heard calls it to.", value.Watched(func(r fact.Reader) (value.Place, bool) {
		call, called := heard.Lookup(r)
		return value.Place{At: call.place}, called
	}))
	v.Value("ordered_to", "Where the posted_order that it has claimed sends the guards.", value.Watched(func(r fact.Reader) (value.Place, bool) {
		sys.Edits.Get(r) // Only an edit moves the spot.
		place, ordered := v.Props.OrderedTo(sys.Slots.WatchHeld(r))
		return value.Place{At: place}, ordered
	}))
}
