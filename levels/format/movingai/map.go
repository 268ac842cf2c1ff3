// Package movingai reads the grid maps (.map) and route problems (.scen) of
// the Moving AI Lab's pathfinding benchmarks.
package movingai

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// lines walks the lines of a file that are not blank. number is that of the line read last.
type lines struct {
	rest   []byte
	number int
}

// next returns the next line without the space round it, or "" at the end.
func (l *lines) next() string {
	var line []byte
	for len(l.rest) > 0 && len(line) == 0 {
		line, l.rest, _ = bytes.Cut(l.rest, []byte("\n"))
		line, l.number = bytes.TrimSpace(line), l.number+1
	}
	return string(line)
}

// Read fills in a level's terrain from a .map file. Ground (. and G) and swamp
// (S) are floor; trees (T), water (W) and out of bounds (@ and O) are wall.
func Read(b *build.Builder, text []byte) {
	in := &lines{rest: files.Newlines(text)}
	width, height, err := readHeader(in)
	if err == nil && b.SetSize(in.number, width, height, world.Wall) {
		err = readRows(in, b.Level)
	}
	if err != nil {
		b.Log.Fail(max(in.number, 1), err.Error(), "")
	}
}

func readHeader(in *lines) (width, height int, err error) {
	for {
		var key, value string
		_, _ = fmt.Sscan(yamldoc.Clip(in.next()), &key, &value) // Either may be missing.
		size, err := strconv.Atoi(value)
		switch key = strings.ToLower(key); {
		case key == "type":
		case (key == "width" || key == "height") && (err != nil || size < 1):
			return 0, 0, fmt.Errorf("the %s is %q; write a whole number from 1 to the limit of %d", key, value, files.MaxSide)
		case key == "width":
			width = size
		case key == "height":
			height = size
		case key == "map" && width > 0 && height > 0:
			return width, height, nil
		default:
			return 0, 0, errors.New(`the header is incomplete; a Moving AI map starts with the lines "type octile", "height N", "width N" and "map"`)
		}
	}
}

func readRows(in *lines, level *spec.Level) error {
	for y := range level.Height {
		row := in.next()
		for x, symbol := range row[:min(len(row), level.Width)] {
			if strings.ContainsRune(".GSgs", symbol) {
				level.Tiles[y*level.Width+x] = world.Floor
			} else if !strings.ContainsRune("@TOWtow", symbol) {
				return fmt.Errorf("unknown terrain %q in column %d; use . for open ground and @ for a wall", symbol, x)
			}
		}
		if row == "" {
			return fmt.Errorf("the file ends after %d of %d rows; add the rest or correct the height", y, level.Height)
		} else if len(row) != level.Width {
			return fmt.Errorf("the row has %d cells but the width is %d; correct one of them", len(row), level.Width)
		}
	}
	if in.next() != "" {
		return fmt.Errorf("there are more than %d rows; remove the rest or correct the height", level.Height)
	}
	return nil
}
