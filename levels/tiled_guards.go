package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/tiled"
)

// guardProperties adds what YAML nests, and Tiled has no handy way to.
var guardProperties = append([]string{"range", "angle", "wait"}, guardKeys[1:]...)

// readGuardObject words a guard as YAML does, so that both are read by the same rules.
func (m *markup) readGuardObject(o *tiled.Object, role string) {
	entry := m.properties(o, guardProperties)
	take := func(key string) *node {
		value := entry.Get(key)
		entry.Pairs = slices.DeleteFunc(entry.Pairs, func(p yamldoc.Pair) bool { return p.Key == key })
		return value
	}
	offer := func(to *node, key string, value *node) {
		if value != nil && to.Get(key) == nil {
			to.Pairs = append(to.Pairs, yamldoc.Pair{Key: key, Line: o.Line, Value: value})
		}
	}
	sight := &node{Line: o.Line, Kind: yamldoc.Map}
	offer(sight, "range", take("range"))
	offer(sight, "angle", take("angle"))
	offer(entry, "sight", sight)
	if name := ourWord(o.Name); role != "guard" {
		offer(entry, "kind", scalar(o, role))
	} else if name == "dog" || name == "camera" {
		offer(entry, "kind", scalar(o, name))
	}
	if isPath(o) {
		offer(entry, "patrol", m.patrolAlong(o))
	} else {
		offer(entry, "at", cellNode(o, placeOf(o)))
		if o.Rotation != 0 {
			offer(entry, "facing", scalar(o, fmt.Sprint(o.Rotation)))
		}
	}
	wait, before := take("wait"), len(m.listed)
	if m.readGuard(entry); wait != nil && len(m.listed) > before {
		ticks, patrol := m.wait(wait), m.listed[before].Patrol
		for i := range patrol {
			patrol[i].Wait = max(patrol[i].Wait, ticks)
		}
	}
}

// followedPaths returns the IDs that the objects' "patrol" properties refer to.
func followedPaths(objects []*tiled.Object) map[int]bool {
	followed := map[int]bool{}
	for _, o := range objects {
		if id, err := strconv.Atoi(o.Properties.Get("patrol")); err == nil && id != 0 && id != o.ID {
			followed[id] = true
		}
	}
	return followed
}

// isPatrolPath reports whether an object is called a patrol, which is a guard only if no other follows it.
func isPatrolPath(o *tiled.Object) bool {
	return roleOf(o) == "patroller" && (strings.EqualFold(o.Class, "patrol") || strings.EqualFold(o.Name, "patrol"))
}

// patrolAlong goes round a polygon, and along a polyline and back.
func (m *markup) patrolAlong(path *tiled.Object) *node {
	cells := make([]geom.Cell, len(path.Shape.Points))
	for i, p := range path.Shape.Points {
		at := p.Cell()
		cells[i] = geom.Cell{X: min(max(at.X, 0), int32(m.Width-1)), Y: min(max(at.Y, 0), int32(m.Height-1))}
		// A point snapped to the right or bottom edge counts as on the map.
		if cells[i] != at && cells[i].Center().DistSq(p) > 0.5 {
			m.warn(path.Line, fmt.Sprintf("the patrol point %v is outside the map, so %v is used", at, cells[i]), "move it onto the map")
		}
	}
	cells = slices.Compact(cells)
	if last := len(cells) - 1; last > 0 && cells[0] == cells[last] {
		cells = cells[:last]
	} else if path.Shape.Kind == tiled.Polyline {
		for i := last - 1; i > 0; i-- {
			cells = append(cells, cells[i])
		}
	}
	list := &node{Line: path.Line, Kind: yamldoc.List}
	for _, at := range cells {
		list.Items = append(list.Items, cellNode(path, at))
	}
	return list
}
