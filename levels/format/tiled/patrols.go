package tiled

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// readStops reads a list of objects, each with any "wait" and "facing" of its own, or of points as YAML writes them.
func (r *reader) readStops(o *tmx.Object, g *build.Guard, items tmx.Properties) {
	for _, item := range items {
		switch item.Name = "patrol"; {
		case item.IsUnset() || r.Log.Full():
		case item.Type == "object":
			g.Patrol = append(g.Patrol, r.stopAt(r.target(o, item)))
		default:
			v := r.value(o, item)
			v.Text = "[" + v.Text + "]"
			r.readAsYAML(g, v)
		}
	}
}

func (r *reader) stopAt(o *tmx.Object) spec.Stop {
	stop := spec.Stop{At: r.nearestCell(o, o.Shape.Center())}
	if wait := o.Properties.Get("wait"); wait != "" {
		stop.Wait = r.text(o, "wait", wait).Wait()
	}
	if facing := o.Properties.Get("facing"); facing != "" {
		stop.Facing, stop.Turns = r.text(o, "facing", facing).Facing(), true
	}
	return stop
}

// followedPaths returns the IDs that the objects' "patrol" properties refer to.
func followedPaths(objects []*tmx.Object) map[int]bool {
	followed := map[int]bool{}
	for _, o := range objects {
		patrol := o.Properties.Find("patrol")
		for _, p := range append(tmx.Properties{patrol}, patrol.Items...) {
			if id, err := strconv.Atoi(p.Value); err == nil && id != 0 && id != o.ID {
				followed[id] = true
			}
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
		cells[i] = r.nearestCell(path, p)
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

// nearestCell returns the cell of the map for a point of a patrol.
func (r *reader) nearestCell(o *tmx.Object, p geom.Vec) geom.Cell {
	at := p.Cell()
	nearest := geom.Cell{X: min(max(at.X, 0), int32(r.Level.Width-1)), Y: min(max(at.Y, 0), int32(r.Level.Height-1))}
	// A point snapped to the right or bottom edge counts as on the map.
	if nearest != at && nearest.Center().DistSq(p) > 0.5 {
		r.Log.Warn(o.Line, fmt.Sprintf("the patrol point %v is outside the map, so %v is used", at, nearest), r.ontoTheMap())
	}
	return nearest
}
