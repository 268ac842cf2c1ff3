package native

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// entries reads a list of guards or things. An entry with blockKey holds many,
// one a row: any keys in braces, then points such as "6,1 9,3+2s". Only one
// row's YAML is in memory at a time.
func (r reader) entries(list *yamldoc.Node, key, blockKey string, read func(*yamldoc.Node, []spec.Stop)) {
	r.each(list, key, func(entry *yamldoc.Node) {
		if entry.Get(blockKey) == nil {
			read(entry, nil)
			return
		}
		r.fields(entry, "a "+blockKey, []string{blockKey}, func(_ string, n *yamldoc.Node) {
			// A YAML library quotes the rows, and may wrap the long ones.
			if written := n.Quoted && strings.Contains(n.Text, "\n"); !written && (!n.Block || isJoined(n, r.source)) {
				r.value(blockKey, n).Expected(fmt.Sprintf(`"%s: |" and below it one entry a line, with points such as 6,1 9,3`, blockKey))
				return
			}
			r.rows(n, read)
		})
	})
}

func (r reader) rows(n *yamldoc.Node, read func(*yamldoc.Node, []spec.Stop)) {
	line, noKeys := n.Line, &yamldoc.Node{Kind: yamldoc.Map}
	for row := range strings.Lines(n.Text) {
		if n.Block {
			line++
		}
		split, errors := strings.LastIndexByte(row, '}')+1, r.Log.Errors()
		keys, points := noKeys, r.points(line, row[split:])
		if noKeys.Line = line; split > 0 {
			keys = r.parseAt(line, row[:split])
		}
		if r.Log.Full() {
			return
		}
		if r.Log.Errors() == errors && (split > 0 || len(points) > 0) {
			read(keys, points)
		}
	}
}

// points reads each "column,row", with any "+wait" and then any "@facing".
func (r reader) points(line int, text string) (points []spec.Stop) {
	points = slices.Grow(points, min(strings.Count(text, ","), len(text)/len("0,0")))
	for point := range strings.FieldsSeq(text) {
		point, facing, turns := strings.Cut(point, "@")
		place, wait, waits := strings.Cut(point, "+")
		column, row, _ := strings.Cut(place, ",")
		stop := spec.Stop{Turns: turns}
		if stop.At = r.Cell(line, column, row); waits {
			stop.Wait = build.Value{Log: r.Log, Line: line, Key: "wait", Text: wait}.Wait()
		}
		if turns {
			stop.Facing = build.Value{Log: r.Log, Line: line, Text: facing}.Facing()
		}
		if points = append(points, stop); r.Log.Full() {
			break
		}
	}
	return points
}
