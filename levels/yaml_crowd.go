package levels

import (
	"errors"
	"strings"

	"tiptoe/ai/yamldoc"
)

// readCrowd reads a block with one guard a line: any keys in braces, then
// points such as "6,1 9,3+2s". Only one line's YAML is in memory at a time.
func (d *draft) readCrowd(n *node) {
	if !n.Block || n.Joined {
		d.expected(n, "crowd", `"crowd: |" and below it one patrol a line, such as 6,1 9,3+2s 9,8`)
		return
	}
	if len(d.listed)+countLines(n.Text) > MaxGuards {
		d.tooManyGuards(n.Line)
		return
	}
	line := n.Line
	for row := range strings.Lines(n.Text) {
		if line++; d.gaveUp() {
			return
		}
		split := strings.LastIndexByte(row, '}') + 1
		switch patrol := d.readPoints(line, row[split:]); {
		case split > 0:
			d.readCrowdKeys(line, row[:split], patrol)
		case len(patrol) > 0:
			g := listedGuard{Guard: NewGuard(Patroller, patrol[0].At), line: line}
			g.Patrol = patrol
			d.enlist(g)
		}
	}
}

// countLines leaves out blank ones.
func countLines(text string) (lines int) {
	for row := range strings.Lines(text) {
		lines += count(strings.TrimSpace(row) != "")
	}
	return lines
}

func (d *draft) readCrowdKeys(line int, keys string, patrol []Stop) {
	entry, err := yamldoc.Parse(d.file, []byte(keys))
	if mistake, ok := errors.AsType[*yamldoc.Error](err); ok {
		d.fail(line, mistake.Cause, mistake.Remedy)
	} else if len(patrol) > 0 && entry.Get("patrol") != nil {
		d.fail(line, `the guard has both a "patrol" and points`, "keep one")
	} else {
		d.readGuardKeys(onLine(entry, line), patrol)
	}
}

func (d *draft) readPoints(line int, text string) (patrol []Stop) {
	for point := range strings.FieldsSeq(text) {
		if d.gaveUp() {
			break
		}
		if patrol == nil {
			patrol = make([]Stop, 0, min(strings.Count(text, ","), len(text)/len("0,0")))
		}
		place, wait, waits := strings.Cut(point, "+")
		column, row, _ := strings.Cut(place, ",")
		var stop Stop
		if stop.At, _ = d.cellAt(line, column, row); waits {
			stop.Wait = d.wait(&node{Line: line, Kind: yamldoc.Scalar, Text: wait})
		}
		patrol = append(patrol, stop)
	}
	return patrol
}
