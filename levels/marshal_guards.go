package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
)

// crowdFrom is the number of guards from which they are written one a line.
const crowdFrom = 1000

func appendGuards(out []byte, guards []Guard) []byte {
	if len(guards) > 0 {
		out = append(out, "guards:\n"...)
	}
	operators := newStaff(guards)
	if len(guards) >= crowdFrom {
		out = append(out, "  - crowd: |\n"...)
		for i := range guards {
			out = appendCrowdLine(out, &guards[i], operators)
		}
		return out
	}
	for i := range guards {
		fields := guardFields(&guards[i], operators, true)
		entry := strings.Join(fields, ", ")
		if len(fields) > 1 {
			entry = "{" + entry + "}"
		}
		out = fmt.Appendf(out, "  - %s\n", entry)
	}
	return out
}

func appendCrowdLine(out []byte, g *Guard, operators staff) []byte {
	out = append(out, "     "...)
	points := g.Patrol
	if slices.ContainsFunc(points, func(s Stop) bool { return s.Turns }) {
		points = nil
	}
	if fields := guardFields(g, operators, len(points) == 0); len(fields) > 0 {
		out = fmt.Appendf(out, " {%s}", strings.Join(fields, ", "))
	}
	for _, stop := range points {
		out = strconv.AppendInt(append(out, ' '), int64(stop.At.X), 10)
		out = strconv.AppendInt(append(out, ','), int64(stop.At.Y), 10)
		if stop.Wait > 0 {
			out = append(append(out, '+'), seconds(stop.Wait)...)
		}
	}
	return append(out, '\n')
}

// guardFields returns the keys and values in which a guard differs from what its kind and patrol imply.
func guardFields(g *Guard, operators staff, withPatrol bool) (fields []string) {
	usual := NewGuard(g.Kind, g.At)
	if len(g.Patrol) == 0 || g.Patrol[0].At != g.At {
		fields = append(fields, "at: "+g.At.String())
	}
	if g.Kind != Patroller {
		fields = append(fields, "kind: "+g.Kind.String())
	}
	if facing, walks := g.patrolFacing(); !walks || facing != g.Facing {
		fields = append(fields, "facing: "+direction(g.Facing))
	}
	if g.Sight != usual.Sight {
		fields = append(fields, fmt.Sprintf("sight: {range: %v, angle: %v}", g.Sight.Range, g.Sight.Angle))
	}
	if g.Kind == Camera {
		if g.Sweep != usual.Sweep {
			fields = append(fields, fmt.Sprint("sweep: ", g.Sweep))
		}
		fields = append(fields, "operator: "+operators.name(g.Operator))
	}
	if g.Tree != "" {
		fields = append(fields, "tree: "+quote(g.Tree))
	}
	if withPatrol && (len(g.Patrol) > 0 || g.Kind == Patroller || g.Kind == Dog) {
		fields = append(fields, "patrol: "+patrolEntry(g.Patrol))
	}
	return fields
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
