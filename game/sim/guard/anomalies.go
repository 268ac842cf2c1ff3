package guard

import (
	"maps"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// anomalies is how guards notice the signs of a heist.
type anomalies struct {
	sys       *core.Systems
	facts     *facts
	dismissed []fact.ID
}

func newAnomalies(v *Vocabulary, f *facts, props *prop.Set) *anomalies {
	a := &anomalies{sys: v.Sys, facts: f}
	v.Flag("noticed_body", "It has lately seen a fallen guard, and not dismissed it.", func(r fact.Reader) bool { return a.noticed(r, core.Body) })
	v.Flag("noticed_dark_lamp", "It has lately seen a lamp that is out, and not dismissed it.", func(r fact.Reader) bool { return a.noticed(r, prop.DarkLamp) })
	signs := map[string][]core.Role{"body": {core.Body}, "dark_lamp": {prop.DarkLamp}, "trouble": core.Troubles}
	for _, role := range core.Troubles {
		signs[string(role)] = []core.Role{role}
	}
	what := treefile.Word("what", slices.Sorted(maps.Keys(signs))...)
	v.ConditionWith("noticed", "It has lately seen, and not dismissed, a body, a dark_lamp, or trouble: an empty_plinth, an open_door, a dead_camera, an empty_post, a blown_fuse or a posted_order.", func(args treefile.Args) (tree.Decorator, error) {
		roles := signs[args.Word("what")]
		return tree.Watch(args.Label(), func(r fact.Reader) bool { return a.noticed(r, roles...) }), nil
	}, what)
	v.NodeWith("dismiss", "Leaves what it has noticed of that kind to others.", func(args treefile.Args) (tree.Node, error) {
		roles := signs[args.Word("what")]
		return Act(args.Label(), func(id fact.ID) { a.dismiss(id, roles) }), nil
	}, what).NeverFails()
	v.ConditionWith("claimed_is", "What it has claimed is of that kind, as for noticed.", func(args treefile.Args) (tree.Decorator, error) {
		roles := signs[args.Word("what")]
		return tree.Watch(args.Label(), func(r fact.Reader) bool { return slices.Contains(roles, v.Sys.Roles.Peek(v.Sys.Slots.WatchHeld(r))) }), nil
	}, what)
	slotwords.NeedsClaim(v.Node("resolve", "Marks the claimed trouble as seen to, so that nobody notices it again.", Act("resolve", func(id fact.ID) {
		if held := v.Sys.Slots.Held(id); slices.Contains(core.Troubles, v.Sys.Roles.Peek(held)) {
			v.Sys.Facts.Remove(held)
		}
	})))
	slotwords.NeedsClaim(v.Timed(TimedTask{Name: "relight", About: "Lights the claimed lamp.", Activity: view.Relighting, Span: 25 * tenth, Faces: v.HeldPlace, Touches: true, Done: func(id fact.ID) bool {
		lit := props.Relight(v.Sys.Slots.Held(id), id)
		if lit {
			f.wary.Set(id, true)
		}
		return lit
	}}))
	return a
}

// noticed reports whether a guard remembers seeing a thing of some roles that it has not dismissed.
func (a *anomalies) noticed(r fact.Reader, roles ...core.Role) bool {
	for _, percept := range a.sys.Senses.Sight.Percepts().Get(r) {
		if is, _ := a.sys.Roles.Of(r, percept.Thing); slices.Contains(roles, is) && !slices.Contains(a.facts.dismissed.Get(r), percept.Thing) {
			return true
		}
	}
	return false
}

// dismiss leaves the things of some roles that a guard has noticed to others, so
// that only a new one catches its attention.
func (a *anomalies) dismiss(id fact.ID, roles []core.Role) {
	a.dismissed = append(a.dismissed[:0], a.facts.dismissed.Peek(id)...)
	things := slices.DeleteFunc(a.dismissed, func(thing fact.ID) bool { return !a.sys.Facts.Alive(thing) })
	for _, percept := range a.sys.Senses.Sight.Percepts().Peek(id) {
		if slices.Contains(roles, a.sys.Roles.Peek(percept.Thing)) && !slices.Contains(things, percept.Thing) {
			things = append(things, percept.Thing)
		}
	}
	a.dismissed = things
	a.facts.dismissed.Set(id, things)
}

// saw makes a guard who sees a body wary and curious, whether or not it can help.
func (a *anomalies) saw(e sense.Event) {
	f := a.facts
	if a.sys.Roles.Peek(e.Thing) != core.Body || slices.Contains(f.dismissed.Peek(e.Agent), e.Thing) {
		return
	}
	if f.wary.Set(e.Agent, true); !f.hunting.Peek(e.Agent) && f.lead.Peek(e.Agent) != bodyLead {
		f.giveLead(e.Agent, bodyLead, e.Place)
	}
}
