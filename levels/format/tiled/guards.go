package tiled

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/levels/format/native"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// guardKeys adds to YAML's keys those that it nests, which Tiled has no handy way to do.
var guardKeys = []string{"range", "angle", "wait", "patrol", "kind", "facing", "sight", "sweep", "operator", "tree", "name", "with"}

func (r *reader) readGuard(o *tmx.Object, role string) {
	given := r.properties(o, guardKeys)
	_, hasPatrol := given["patrol"]
	_, hasFacing := given["facing"]
	rotated := !isPath(o) && o.Rotation != 0
	g := r.Guards.New(o.Line, r.guardKind(o, role, given), hasFacing || rotated, hasPatrol || isPath(o))
	g.Name = r.nameOf(o)
	r.readWith(o, &g)
	delete(given, "with")
	if rotated {
		r.Guards.Set(&g, r.rotation(o))
	}
	if isPath(o) && !hasPatrol {
		g.Patrol = r.patrolAlong(o)
	}
	if _, hasSight := given["sight"]; hasSight {
		delete(given, "range")
		delete(given, "angle")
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
	case v.Found != "":
		v.Expected("it as text, the way a YAML level does")
	default:
		native.ReadGuardKey(r.Builder, g, v)
	}
}

// followedPaths returns the IDs that the objects' "patrol" properties refer to.
func followedPaths(objects []*tmx.Object) map[int]bool {
	followed := map[int]bool{}
	for _, o := range objects {
		if id, err := strconv.Atoi(o.Properties.Get("patrol")); err == nil && id != 0 && id != o.ID {
			followed[id] = true
		}
	}
	return followed
}

// isPatrolPath reports whether an object is called a patrol, which is a guard only if no other follows it.
func (r *reader) isPatrolPath(o *tmx.Object) bool {
	return r.roleOf(o) == string(spec.Patroller) && (strings.EqualFold(o.Class, "patrol") || strings.EqualFold(o.Name, "patrol"))
}

// patrolAlong goes round a polygon, and along a polyline and back.
func (r *reader) patrolAlong(path *tmx.Object) []spec.Stop {
	cells := make([]geom.Cell, len(path.Shape.Points))
	for i, p := range path.Shape.Points {
		at := p.Cell()
		cells[i] = geom.Cell{X: min(max(at.X, 0), int32(r.Level.Width-1)), Y: min(max(at.Y, 0), int32(r.Level.Height-1))}
		// A point snapped to the right or bottom edge counts as on the map.
		if cells[i] != at && cells[i].Center().DistSq(p) > 0.5 {
			r.Log.Warn(path.Line, fmt.Sprintf("the patrol point %v is outside the map, so %v is used", at, cells[i]), "move it onto the map")
		}
	}
	cells = slices.Compact(cells)
	if last := len(cells) - 1; last > 0 && cells[0] == cells[last] {
		cells = cells[:last]
	} else if path.Shape.Kind == tmx.Polyline {
		for i := last - 1; i > 0; i-- {
			cells = append(cells, cells[i])
		}
	}
	patrol := make([]spec.Stop, len(cells))
	for i, at := range cells {
		patrol[i].At = at
	}
	return patrol
}
