package tiled

import (
	"cmp"
	"slices"
	"strings"

	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// factOf returns the fact that a property such as "with.boss" sets.
func factOf(property string) (fact string, ok bool) {
	prefix, fact, found := strings.Cut(property, ".")
	return fact, found && strings.EqualFold(prefix, "with")
}

// readWith reads a guard's facts in the order written, so that an object's own win over its template's.
func (r *reader) readWith(o *tmx.Object, g *build.Guard) {
	for _, p := range o.Properties {
		if fact, ok := factOf(p.Name); ok {
			p.Name = fact
			r.readFact(o, g, p)
		} else if strings.EqualFold(p.Name, "with") {
			for _, member := range p.Members {
				r.readFact(o, g, member)
			}
			if len(p.Members) == 0 && !p.IsUnset() {
				p.Name = "with"
				r.readAsYAML(g, r.value(o, p))
			}
		}
	}
}

func (r *reader) readFact(o *tmx.Object, g *build.Guard, p tmx.Property) {
	switch {
	case p.IsUnset():
		g.With = slices.DeleteFunc(g.With, func(s spec.Setting) bool { return strings.EqualFold(s.Fact, p.Name) })
	case p.Type == "object":
		target := r.target(o, p)
		r.SetFact(&g.With, r.text(o, p.Name, cmp.Or(r.nameOf(target), r.placeOf(target).String())))
	default:
		r.SetFact(&g.With, r.value(o, p))
	}
}

// nameOf returns the name that the designer gave a guard or a spot, or "".
// An object's own name counts unless it is what says the kind.
func (r *reader) nameOf(o *tmx.Object) string {
	role := r.roleOf(o)
	switch {
	case !r.isGuard(role) && role != string(spec.Spot):
		return ""
	case o.Properties.Get("name") != "":
		return o.Properties.Get("name")
	case r.Words.Find(o.Class) != role, role == build.AnyGuard && o.Properties.Get("kind") == "" && r.namesKind(o):
		return ""
	}
	return o.Name
}
