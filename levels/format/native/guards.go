package native

import (
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

const sweepHelp = "The whole angle in degrees through which a camera turns."

var sightKeys = newTable(func() (keys []key[spec.Sight]) {
	for _, s := range build.SightSettings {
		keys = append(keys, key[spec.Sight]{s.Key, schema.Number(0, s.Max).Help(s.Help), single(s.Set)})
	}
	return keys
}())

var stopKeys = newTable([]key[spec.Stop]{
	{"at", tileShape, func(r reader, s *spec.Stop, key string, n *yamldoc.Node) { s.At = r.cell(n, key) }},
	{"wait", build.TimeShape.Help("How long it stays, such as 2s."), single(func(s *spec.Stop, v build.Value) { s.Wait = v.Wait() })},
	{"facing", facingShape.Help("Where it looks while it waits."), single(func(s *spec.Stop, v build.Value) { s.Facing, s.Turns = v.Facing(), true })},
})

var guardKeys = newTable([]key[build.Guard]{
	{"at", tileShape.Help("Where it starts. By default, at the first point of its patrol."),
		func(r reader, g *build.Guard, key string, n *yamldoc.Node) { g.At = r.cell(n, key) }},
	{"patrol", schema.List(schema.Either(tileShape, stopKeys.shape().Requiring("at"))).Help("The points that it walks in a loop, or [] for none. By default a kind that patrols gets a generated one."),
		func(r reader, g *build.Guard, key string, n *yamldoc.Node) {
			r.each(n, key, func(stop *yamldoc.Node) { g.Patrol = append(g.Patrol, r.stop(stop)) })
		}},
	{"kind", guardKindShape.Help("By default a patroller, or a sentry if it has a facing and no patrol."), nil},
	{"facing", facingShape.Help("Where it looks at first. By default along its patrol, or down the longest open view."), setGuardKey},
	{"sight", sightKeys.shape().Help("Its cone of vision."),
		func(r reader, g *build.Guard, key string, n *yamldoc.Node) { sightKeys.read(r, &g.Sight, key, n) }},
	{"sweep", schema.Number(0, 360).Help(sweepHelp), setGuardKey},
	{"operator", schema.Either(tileShape, schema.Whole(0, spec.MaxGuards), schema.Words([]string{"none"})).
		Help("Who watches a camera's picture: the tile that a guard starts on, its number, or none, with which it raises the alarm itself. By default, the nearest patroller or sentry."), readOperator},
	{"tree", schema.Text().Help("Its tree file, relative to the level, or one of the game's. By default, that of its kind."), setGuardKey},
	{"name", schema.Text().Help("What trees and tests call it. Letter case does not matter."), setGuardKey},
	{"with", withShape.Help("Values for the facts of its tree."), func(r reader, g *build.Guard, _ string, n *yamldoc.Node) { r.with(&g.With, n) }},
})

func setGuardKey(r reader, g *build.Guard, key string, n *yamldoc.Node) {
	r.Guards.Set(g, r.value(key, n))
}

func readOperator(r reader, g *build.Guard, key string, n *yamldoc.Node) {
	if n.Kind == yamldoc.List {
		r.Guards.SetOperatorAt(g, n.Line, r.cell(n, key))
	} else {
		setGuardKey(r, g, key, n)
	}
}

// guard reads an entry of "guards". One from a row of a crowd walks the row's points.
func (r reader) guard(n *yamldoc.Node, points []spec.Stop) {
	if len(points) > 0 && n.Get("patrol") != nil {
		r.Log.Fail(n.Line, `the guard has both a "patrol" and points`, "keep one")
		return
	}
	g := r.Guards.New(n.Line, r.optional(n, "kind"), n.Get("facing") != nil, len(points) > 0 || n.Get("patrol") != nil)
	g.Patrol = points
	errors := r.Log.Errors()
	guardKeys.read(r, &g, "a guard", n)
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
	r := reader{Builder: b}
	if n := r.parseAt(v.Line, v.Text); n != nil && n.Kind != yamldoc.Empty {
		guardKeys.readKey(r, g, v.Key, n)
	}
}

func (r reader) stop(n *yamldoc.Node) spec.Stop {
	const what = "a patrol point"
	if n.Kind != yamldoc.Map {
		return spec.Stop{At: r.cell(n, what)}
	}
	if n.Get("at") == nil {
		r.Log.Fail(n.Line, "the patrol point has no place", `add "at: [column, row]"`)
	}
	var stop spec.Stop
	stopKeys.read(r, &stop, what, n)
	return stop
}

// with reads facts and their values.
func (r reader) with(with *[]spec.Setting, n *yamldoc.Node) {
	if n.Kind != yamldoc.Map && n.Kind != yamldoc.Empty {
		r.value("with", n).Expected("facts with their values, such as {boss: Porter, desk: [9, 2]}")
	}
	for _, pair := range n.Pairs {
		v := r.value(pair.Key, pair.Value)
		if pair.Value.Kind == yamldoc.List {
			v.Text, v.Found = r.cell(pair.Value, pair.Key).String(), ""
		}
		if v.Line = pair.Line; !r.Log.Full() {
			r.SetFact(with, v)
		}
	}
}
