package build

import (
	"fmt"

	"tiptoe/ai/geom"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

// maxStops is more patrol points than any file within the size limit can list.
const maxStops = files.MaxBytes / len("0,0 ")

// Guard is a guard with what its file did and did not say.
type Guard struct {
	spec.Guard
	line                   int
	needsPatrol, hasFacing bool
	operator               *operator
}

// operator is a camera's operator as written: a number, "none", or else the tile at.
type operator struct {
	Value
	at *geom.Cell
}

// Guards gathers the guards that a file lists or draws.
type Guards struct {
	// Drawn holds the tiles of the map's G symbols.
	Drawn []geom.Cell
	// Generated is how many more to make up, unless the level is asked for a number.
	Generated int

	kinds  *spec.Kinds
	log    *Log
	words  *Words
	trees  treeLoader
	listed []Guard
	stops  int
}

// New starts a guard. Without a kind, it is a sentry if it has a facing and no patrol, and otherwise a patroller.
func (gs *Guards) New(line int, kind *Value, hasFacing, hasPatrol bool) Guard {
	t := gs.kinds.Guard(spec.Patroller)
	if kind != nil {
		t = &gs.kinds.Guards[max(kind.OneOf("kind of guard", gs.words.Find(kind.Text), gs.words.Guards), 0)]
	} else if hasFacing && !hasPatrol {
		t = gs.kinds.Guard(spec.Sentry)
	}
	return Guard{Guard: t.New(geom.Cell{}), line: line, needsPatrol: t.Patrols && !hasPatrol}
}

// Set gives a value to one of a guard's keys that take a single one, and ignores the others.
func (gs *Guards) Set(g *Guard, v Value) {
	if (v.Key == "sweep" || v.Key == "operator") && gs.kinds.Guard(g.Kind).Walks {
		gs.log.Fail(v.Line, fmt.Sprintf("only a camera has %q", v.Key), `remove it, or add "kind: camera"`)
		return
	}
	for _, s := range SightSettings {
		if s.Key == v.Key {
			s.Set(&g.Sight, v)
		}
	}
	switch v.Key {
	case "facing":
		g.Facing, g.hasFacing = v.Facing(), true
	case "name":
		g.Name = v.AsName()
	case "sweep":
		g.Sweep = v.Number(0, 360)
	case "operator":
		g.operator = &operator{Value: v}
	case "tree":
		g.Tree = gs.trees.load("", v)
	}
}

// SetOperatorAt names a camera's operator by the tile that it starts on.
func (gs *Guards) SetOperatorAt(g *Guard, line int, at geom.Cell) {
	if gs.Set(g, Value{Line: line, Key: "operator"}); g.operator != nil {
		g.operator.at = &at
	}
}

// HasRoomFor fails if that many more guards would pass the limit.
func (gs *Guards) HasRoomFor(line, more int) bool {
	if len(gs.listed)+more > spec.MaxGuards {
		gs.log.Fail(line, "there are more guards than the limit of 250,000", "use fewer")
	}
	return len(gs.listed)+more <= spec.MaxGuards
}

// Add lists a guard.
func (gs *Guards) Add(g Guard) {
	if gs.stops += len(g.Patrol); gs.stops > maxStops {
		gs.log.Fail(g.line, "the patrols have more points than fit the limit of 64 MiB", "shorten them")
	} else if gs.HasRoomFor(g.line, 1) {
		gs.listed = append(gs.listed, g)
	}
}

// merge lists the drawn guards after the others, which replace any that they start on.
func (gs *Guards) merge(level *spec.Level) {
	if len(gs.Drawn) == 0 {
		return
	}
	taken := make([]bool, len(level.Tiles))
	for _, g := range gs.listed {
		taken[level.Index(g.At)] = true
	}
	g := gs.New(0, nil, false, false)
	for _, g.At = range gs.Drawn {
		if !taken[level.Index(g.At)] && gs.log.Errors() == 0 {
			gs.Add(g)
		}
	}
}
