package tiled

import (
	"strings"

	"tiptoe/levels/format/native"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// guardKeys adds to YAML's keys those that it nests, which Tiled has no handy way to do.
var guardKeys = []string{"range", "angle", "wait", "patrol", "kind", "facing", "sight", "sweep", "operator", "tree", "name", "with"}

func (r *reader) readGuard(o *tmx.Object, role string) {
	given := r.properties(o, guardKeys)
	shown := r.dropBuiltInDefaults(given, role)
	_, hasPatrol := given["patrol"]
	_, hasFacing := given["facing"]
	rotated := !isPath(o) && o.Rotation != 0
	g := r.Guards.New(o.Line, r.guardKind(o, role, given), hasFacing || rotated, hasPatrol || isPath(o))
	r.Guards.Set(&g, r.text(o, "name", r.nameOf(o)))
	r.readWith(o, &g)
	delete(given, "with")
	t := r.Level.Kinds.Guard(g.Kind)
	// No rotation is east for whoever stands, but a point cannot be rotated.
	if rotated || o.Shape.Kind != tmx.Point && !isPath(o) && !hasPatrol && !t.Patrols {
		r.Guards.Set(&g, r.rotation(o))
	}
	if isPath(o) && !hasPatrol {
		g.Patrol = r.patrolAlong(o)
	}
	if _, hasSight := given["sight"]; hasSight {
		delete(given, "range")
		delete(given, "angle")
	}
	// A class for all guards gives each a camera's sweep, and an export that resolves classes writes it out.
	if sweep := given["sweep"]; t.Walks && (sweep.IsDefault || isNumber(sweep, r.builtInSweep())) {
		delete(given, "sweep")
	}
	for _, key := range guardKeys {
		if p, ok := given[key]; ok {
			r.readGuardProperty(o, &g, p)
		}
	}
	switch {
	case !isPath(o):
		g.At = r.placeOf(o)
	case len(g.Patrol) > 0:
		g.At = g.Patrol[0].At
	default:
		r.Log.Fail(o.Line, "the guard has no place", `draw it as a point, or remove its "patrol"`)
	}
	if p, ok := given["wait"]; ok {
		wait := r.value(o, p).Wait()
		for i := range g.Patrol {
			g.Patrol[i].Wait = max(g.Patrol[i].Wait, wait)
		}
	}
	r.warnOfShownSight(o, &g, shown)
	r.Guards.Add(g)
}

// guardKind returns nil if the object does not say.
func (r *reader) guardKind(o *tmx.Object, role string, given map[string]tmx.Property) *build.Value {
	if p, ok := given["kind"]; ok {
		return new(r.value(o, p))
	}
	if role != build.AnyGuard {
		return new(r.text(o, "kind", role))
	}
	if r.namesKind(o) {
		return new(r.text(o, "kind", o.Name))
	}
	return nil
}

// namesKind reports whether a plain guard's name gives its kind, as "dog" does. A person's kind or the level's own is only a name.
func (r *reader) namesKind(o *tmx.Object) bool {
	t := r.Level.Kinds.Guard(spec.GuardKind(r.Words.Find(o.Name)))
	return t != nil && !t.Operates && t.Like == ""
}

func (r *reader) readGuardProperty(o *tmx.Object, g *build.Guard, p tmx.Property) {
	switch v := r.value(o, p); {
	case p.Name == "patrol" && p.Type == "object":
		g.Patrol = r.patrolAlong(r.target(o, p))
	case p.Name == "patrol" && len(p.Items) > 0:
		r.readStops(o, g, p.Items)
	case p.Name == "operator" && p.Type == "object":
		r.Guards.SetOperatorAt(g, o.Line, r.placeOf(r.target(o, p)))
	case p.Name == "sight" && len(p.Members) > 0:
		for _, member := range p.Members {
			if member.Name = strings.ToLower(member.Name); r.text(o, p.Name, member.Name).OneOf("key", member.Name, guardKeys[:2]) >= 0 {
				r.Guards.Set(g, r.value(o, member))
			}
		}
	case p.Name != "patrol" && p.Name != "sight" && p.Name != "operator":
		r.Guards.Set(g, v)
	default:
		r.readAsYAML(g, v)
	}
}

func (r *reader) readAsYAML(g *build.Guard, v build.Value) {
	if v.Found != "" {
		v.Expected("it as text, the way a YAML level does")
	} else {
		native.ReadGuardKey(r.Builder, g, v)
	}
}
