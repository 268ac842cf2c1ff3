package levels

import (
	"fmt"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
)

var guardKeys = []string{"at", "patrol", "kind", "facing", "sight", "sweep", "operator", "tree"}

// listedGuard is a guard with what its file did and did not say.
type listedGuard struct {
	Guard
	line int
	// roams asks for a generated patrol.
	roams, faced bool
	// operator is a camera's operator as written, or nil.
	operator *node
}

func (d *draft) readGuard(n *node) {
	if n.Get("crowd") != nil {
		d.fields(n, "a crowd", []string{"crowd"}, func(_ string, rows *node) { d.readCrowd(rows) })
		return
	}
	d.readGuardKeys(n, nil)
}

// readGuardKeys enlists a guard whose patrol may have been read already.
func (d *draft) readGuardKeys(n *node, patrol []Stop) {
	patrols := len(patrol) > 0 || n.Get("patrol") != nil
	g := listedGuard{Guard: NewGuard(d.guardKind(n, patrols), geom.Cell{}), line: n.Line}
	g.Patrol = patrol
	errors := len(d.errs)
	d.fields(n, "a guard", guardKeys, func(key string, value *node) { d.describe(&g, key, value) })
	switch {
	case n.Get("at") != nil:
	case len(g.Patrol) > 0:
		g.At = g.Patrol[0].At
	case len(d.errs) == errors:
		d.fail(n.Line, "the guard has no place", `give it "at: [column, row]" or a patrol`)
	}
	g.roams = !patrols && (g.Kind == Patroller || g.Kind == Dog)
	d.enlist(g)
}

func (d *draft) enlist(g listedGuard) {
	if d.listed = append(d.listed, g); len(d.listed) == MaxGuards+1 {
		d.tooManyGuards(g.line)
	}
}

// guardKind takes a guard with a facing and nowhere to go for a sentry.
func (d *draft) guardKind(n *node, patrols bool) GuardKind {
	if kind := n.Get("kind"); kind != nil {
		return GuardKind(max(d.word(kind, "kind of guard", guardKindNames), 0))
	}
	if n.Get("facing") != nil && !patrols {
		return Sentry
	}
	return Patroller
}

func (d *draft) describe(g *listedGuard, key string, value *node) {
	if (key == "sweep" || key == "operator") && g.Kind != Camera {
		d.fail(value.Line, fmt.Sprintf("only a camera has %q", key), `remove it, or add "kind: camera"`)
		return
	}
	switch key {
	case "at":
		g.At, _ = d.cell(value, key)
	case "patrol":
		d.readEach(value, key, func(stop *node) { g.Patrol = append(g.Patrol, d.readStop(stop)) })
	case "facing":
		g.Facing, g.faced = d.facing(value), true
	case "sight":
		d.fields(value, key, []string{"range", "angle"}, func(key string, value *node) {
			if key == "range" {
				g.Sight.Range = d.number(value, key, 2*MaxSide)
			} else {
				g.Sight.Angle = d.number(value, key, 360)
			}
		})
	case "sweep":
		g.Sweep = d.number(value, key, 360)
	case "operator":
		g.operator = detached(value)
	case "tree":
		g.Tree = d.readTree(value)
	}
}

func (d *draft) readStop(n *node) (stop Stop) {
	const what = "a patrol point"
	if n.Kind != yamldoc.Map {
		stop.At, _ = d.cell(n, what)
		return stop
	}
	if n.Get("at") == nil {
		d.fail(n.Line, "the patrol point has no place", `add "at: [column, row]"`)
	}
	d.fields(n, what, []string{"at", "wait", "facing"}, func(key string, value *node) {
		switch key {
		case "at":
			stop.At, _ = d.cell(value, key)
		case "wait":
			stop.Wait = d.wait(value)
		case "facing":
			stop.Facing, stop.Turns = d.facing(value), true
		}
	})
	return stop
}

// detached copies a tile or a word, so that keeping it does not keep the document around it.
func detached(n *node) *node {
	kept := &node{Line: n.Line, Kind: n.Kind, Text: n.Text, Tag: n.Tag}
	for _, item := range n.Items {
		kept.Items = append(kept.Items, &node{Text: item.Text})
	}
	return kept
}
