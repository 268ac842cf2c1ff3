package native

import (
	"fmt"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/levels/spec"
)

func appendGuards(out []byte, level *spec.Level) []byte {
	stops := 0
	for i := range level.Guards {
		stops += len(level.Guards[i].Patrol)
	}
	operators, asCrowd := level.Kinds.Operators(level.Guards), len(level.Guards) >= manyEntries || stops >= manyStops
	if len(level.Guards) > 0 {
		out = append(out, "guards:\n"...)
	}
	if asCrowd {
		out = append(out, "  - crowd: |\n"...)
	}
	for i := range level.Guards {
		g := &level.Guards[i]
		switch fields := guardFields(level, g, operators, !asCrowd || len(g.Patrol) == 0); {
		case asCrowd:
			out = appendCrowdRow(out, fields, g.Patrol)
		case len(fields) == 1:
			out = fmt.Appendf(out, "  - %s\n", fields[0])
		default:
			out = fmt.Appendf(out, "  - {%s}\n", strings.Join(fields, ", "))
		}
	}
	return out
}

func appendCrowdRow(out []byte, fields []string, patrol []spec.Stop) []byte {
	if out = append(out, "     "...); len(fields) > 0 {
		out = fmt.Appendf(out, " {%s}", strings.Join(fields, ", "))
	}
	for _, stop := range patrol {
		out = appendPoint(out, stop)
	}
	return append(out, '\n')
}

func appendPoint(out []byte, stop spec.Stop) []byte {
	out = strconv.AppendInt(append(out, ' '), int64(stop.At.X), 10)
	out = strconv.AppendInt(append(out, ','), int64(stop.At.Y), 10)
	if stop.Wait > 0 {
		out = append(append(out, '+'), seconds(stop.Wait)...)
	}
	if stop.Turns {
		out = append(append(out, '@'), direction(stop.Facing)...)
	}
	return out
}

// guardFields returns the keys and values in which a guard differs from what its kind and patrol imply.
func guardFields(level *spec.Level, g *spec.Guard, operators spec.Operators, withPatrol bool) (fields []string) {
	usual := level.Kinds.Guard(g.Kind)
	if g.Name != "" {
		fields = append(fields, "name: "+quote(g.Name))
	}
	if len(g.Patrol) == 0 || g.Patrol[0].At != g.At {
		fields = append(fields, "at: "+g.At.String())
	}
	if g.Kind != spec.Patroller {
		fields = append(fields, "kind: "+quote(string(g.Kind)))
	}
	if facing, walks := g.PatrolFacing(); !walks || facing != g.Facing {
		fields = append(fields, "facing: "+direction(g.Facing))
	}
	if g.Sight != usual.Sight {
		fields = append(fields, "sight: "+sightText(g.Sight))
	}
	if !usual.Walks {
		if g.Sweep != usual.Sweep {
			fields = append(fields, fmt.Sprint("sweep: ", g.Sweep))
		}
		fields = append(fields, "operator: "+operatorName(level.Guards, operators, g.Operator))
	}
	if g.Tree != "" {
		fields = append(fields, "tree: "+quote(g.Tree))
	}
	if len(g.With) > 0 {
		fields = append(fields, "with: "+withText(g.With))
	}
	if withPatrol && (len(g.Patrol) > 0 || usual.Patrols) {
		fields = append(fields, "patrol: "+flowList(g.Patrol, stopText))
	}
	return fields
}

// operatorName refers to an operator by its tile, or by its number if it shares the tile.
func operatorName(guards []spec.Guard, operators spec.Operators, number int) string {
	switch {
	case number < 0 || number >= len(guards):
		return "none"
	case operators.Nearest(guards[number].At) == number:
		return guards[number].At.String()
	}
	return strconv.Itoa(number)
}

func stopText(stop spec.Stop) string {
	var extra string
	if stop.Wait > 0 {
		extra += ", wait: " + seconds(stop.Wait)
	}
	if stop.Turns {
		extra += ", facing: " + direction(stop.Facing)
	}
	if extra == "" {
		return stop.At.String()
	}
	return "{at: " + stop.At.String() + extra + "}"
}

func direction(degrees float32) string {
	for i, word := range spec.Compass {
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

// minutes is [seconds], in minutes if they are whole.
func minutes(span fact.Tick) string {
	const minute = 60 * fact.Second
	if span%minute == 0 {
		return fmt.Sprintf("%dm", span/minute)
	}
	return seconds(span)
}
