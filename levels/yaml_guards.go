package levels

import (
	"fmt"
	"slices"
	"strings"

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
	g := listedGuard{Guard: NewGuard(d.guardKind(n), geom.Cell{}), line: n.Line}
	errors := len(d.errs)
	d.fields(n, "a guard", guardKeys, func(key string, value *node) { d.describe(&g, key, value) })
	switch {
	case n.Get("at") != nil:
	case len(g.Patrol) > 0:
		g.At = g.Patrol[0].At
	case len(d.errs) == errors:
		d.fail(n.Line, "the guard has no place", `give it "at: [column, row]" or a patrol`)
	}
	g.roams = n.Get("patrol") == nil && (g.Kind == Patroller || g.Kind == Dog)
	d.enlist(g)
}

func (d *draft) enlist(g listedGuard) {
	if d.listed = append(d.listed, g); len(d.listed) == MaxGuards+1 {
		d.tooManyGuards(g.line)
	}
}

// guardKind takes a guard with a facing and nowhere to go for a sentry.
func (d *draft) guardKind(n *node) GuardKind {
	if kind := n.Get("kind"); kind != nil {
		return GuardKind(max(d.word(kind, "kind of guard", guardKindNames), 0))
	}
	if n.Get("facing") != nil && n.Get("patrol") == nil {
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
		g.operator = value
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

// readCrowd reads a block with one plain patroller a line, each a row of
// points such as "6,1 9,3+2s". It loads many times faster than YAML entries.
func (d *draft) readCrowd(n *node) {
	if !n.Block {
		d.expected(n, "crowd", `"crowd: |" and below it one patrol a line, such as 6,1 9,3+2s 9,8`)
		return
	}
	line := n.Line
	var stops []Stop
	for row := range strings.Lines(n.Text) {
		if line++; d.gaveUp() || len(d.listed) > MaxGuards {
			return
		}
		stops = stops[:0]
		for point := range strings.FieldsSeq(row) {
			if !d.gaveUp() {
				stops = append(stops, d.readPoint(line, point))
			}
		}
		if len(stops) > 0 {
			g := listedGuard{Guard: NewGuard(Patroller, stops[0].At), line: line}
			g.Patrol = slices.Clone(stops)
			d.enlist(g)
		}
	}
}

func (d *draft) readPoint(line int, point string) (stop Stop) {
	place, wait, waits := strings.Cut(point, "+")
	column, row, _ := strings.Cut(place, ",")
	stop.At, _ = d.cellAt(line, column, row)
	if waits {
		stop.Wait = d.wait(&node{Line: line, Kind: yamldoc.Scalar, Text: wait})
	}
	return stop
}
