package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
)

// crowdFrom is the number of guards from which plain patrollers are written one a line.
const crowdFrom = 1000

func appendGuards(out []byte, guards []Guard) []byte {
	if len(guards) > 0 {
		out = append(out, "guards:\n"...)
	}
	operators := newStaff(guards)
	inCrowd := false
	for i := range guards {
		g := &guards[i]
		plain := len(guards) >= crowdFrom && g.isPlain()
		if plain && !inCrowd {
			out = append(out, "  - crowd: |\n"...)
		}
		if inCrowd = plain; plain {
			out = appendCrowdLine(out, g.Patrol)
		} else {
			out = fmt.Appendf(out, "  - %s\n", guardEntry(g, operators))
		}
	}
	return out
}

// isPlain reports whether the places and waits of its patrol say all there is to say about a guard.
func (g *Guard) isPlain() bool {
	facing, walks := g.patrolFacing()
	return walks && g.Facing == facing && g.At == g.Patrol[0].At && g.Kind == Patroller && g.Tree == "" &&
		g.Sight == NewGuard(Patroller, g.At).Sight && !slices.ContainsFunc(g.Patrol, func(s Stop) bool { return s.Turns })
}

func appendCrowdLine(out []byte, patrol []Stop) []byte {
	out = append(out, "     "...)
	for _, stop := range patrol {
		out = strconv.AppendInt(append(out, ' '), int64(stop.At.X), 10)
		out = strconv.AppendInt(append(out, ','), int64(stop.At.Y), 10)
		if stop.Wait > 0 {
			out = append(append(out, '+'), seconds(stop.Wait)...)
		}
	}
	return append(out, '\n')
}

func guardEntry(g *Guard, operators staff) string {
	var fields []string
	add := func(needed bool, key, value string) {
		if needed {
			fields = append(fields, key+": "+value)
		}
	}
	usual := NewGuard(g.Kind, g.At)
	facing, walks := g.patrolFacing()
	add(len(g.Patrol) == 0 || g.Patrol[0].At != g.At, "at", g.At.String())
	add(g.Kind != Patroller, "kind", g.Kind.String())
	add(!walks || facing != g.Facing, "facing", direction(g.Facing))
	add(g.Sight != usual.Sight, "sight", fmt.Sprintf("{range: %v, angle: %v}", g.Sight.Range, g.Sight.Angle))
	if g.Kind == Camera {
		add(g.Sweep != usual.Sweep, "sweep", fmt.Sprint(g.Sweep))
		add(true, "operator", operators.name(g.Operator))
	}
	add(g.Tree != "", "tree", quote(g.Tree))
	add(len(g.Patrol) > 0 || g.Kind == Patroller || g.Kind == Dog, "patrol", patrolEntry(g.Patrol))
	if len(fields) == 1 {
		return fields[0]
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// name refers to an operator by its tile, or by its number if it shares the tile.
func (s staff) name(number int) string {
	switch {
	case number < 0 || number >= len(s.guards):
		return "none"
	case s.nearest(s.guards[number].At) == number:
		return s.guards[number].At.String()
	}
	return strconv.Itoa(number)
}

func patrolEntry(patrol []Stop) string {
	points := make([]string, len(patrol))
	for i, stop := range patrol {
		var extra string
		if stop.Wait > 0 {
			extra += ", wait: " + seconds(stop.Wait)
		}
		if stop.Turns {
			extra += ", facing: " + direction(stop.Facing)
		}
		if points[i] = stop.At.String(); extra != "" {
			points[i] = "{at: " + points[i] + extra + "}"
		}
	}
	return "[" + strings.Join(points, ", ") + "]"
}

func direction(degrees float32) string {
	for i, word := range compass {
		if degrees == float32(45*i) {
			return word
		}
	}
	return fmt.Sprint(degrees)
}

// seconds rounds to hundredths, which is finer than a tick.
func seconds(span fact.Tick) string {
	hundredths := (int64(span)*100 + int64(fact.Second)/2) / int64(fact.Second)
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "s"
}
