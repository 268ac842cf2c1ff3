package native

import (
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

var guardKeys = []string{"at", "patrol", "kind", "facing", "sight", "sweep", "operator", "tree"}

// guard reads an entry of "guards". One from a row of a crowd walks the row's points.
func (r reader) guard(n *yamldoc.Node, points []spec.Stop) {
	if len(points) > 0 && n.Get("patrol") != nil {
		r.Log.Fail(n.Line, `the guard has both a "patrol" and points`, "keep one")
		return
	}
	var kind *build.Value
	if word := n.Get("kind"); word != nil {
		kind = new(r.value("kind", word))
	}
	g := r.Guards.New(n.Line, kind, n.Get("facing") != nil, len(points) > 0 || n.Get("patrol") != nil)
	g.Patrol = points
	errors := r.Log.Errors()
	r.fields(n, "a guard", guardKeys, func(key string, value *yamldoc.Node) { r.guardKey(&g, key, value) })
	switch {
	case n.Get("at") != nil:
	case len(g.Patrol) > 0:
		g.At = g.Patrol[0].At
	case r.Log.Errors() == errors:
		r.Log.Fail(n.Line, "the guard has no place", `give it "at: [column, row]" or a patrol`)
	}
	r.Guards.Add(g)
}

// ReadGuardKey reads a value that another format holds as YAML text, such as a patrol of "[[1, 0], [4, 0]]".
func ReadGuardKey(b *build.Builder, g *build.Guard, v build.Value) {
	if n := (reader{b}).parseAt(v.Line, v.Text); n != nil && n.Kind != yamldoc.Empty {
		reader{b}.guardKey(g, v.Key, n)
	}
}

func (r reader) guardKey(g *build.Guard, key string, n *yamldoc.Node) {
	switch {
	case key == "at":
		g.At = r.cell(n, key)
	case key == "patrol":
		r.each(n, key, func(stop *yamldoc.Node) { g.Patrol = append(g.Patrol, r.stop(stop)) })
	case key == "sight":
		r.fields(n, key, []string{"range", "angle"}, func(key string, n *yamldoc.Node) { r.guardKey(g, key, n) })
	case key == "operator" && n.Kind == yamldoc.List:
		r.Guards.SetOperatorAt(g, n.Line, r.cell(n, key))
	default:
		r.Guards.Set(g, r.value(key, n))
	}
}

func (r reader) stop(n *yamldoc.Node) (stop spec.Stop) {
	const what = "a patrol point"
	if n.Kind != yamldoc.Map {
		stop.At = r.cell(n, what)
		return stop
	}
	if n.Get("at") == nil {
		r.Log.Fail(n.Line, "the patrol point has no place", `add "at: [column, row]"`)
	}
	r.fields(n, what, []string{"at", "wait", "facing"}, func(key string, value *yamldoc.Node) {
		switch key {
		case "at":
			stop.At = r.cell(value, key)
		case "wait":
			stop.Wait = r.value(key, value).Wait()
		case "facing":
			stop.Facing, stop.Turns = r.value(key, value).Facing(), true
		}
	})
	return stop
}
