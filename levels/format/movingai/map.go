package movingai

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"tiptoe/ai/geom"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/world"
)

// Map is a grid of open and blocked cells.
type Map struct {
	Width, Height int
	// Open holds Width x Height cells, row by row.
	Open []bool
}

// Size returns the map's width and height.
func (m *Map) Size() (width, height int) { return m.Width, m.Height }

// Walkable reports whether the cell is on the map and open.
func (m *Map) Walkable(c geom.Cell) bool {
	x, y := int(c.X), int(c.Y)
	return x >= 0 && y >= 0 && x < m.Width && y < m.Height && m.Open[y*m.Width+x]
}

// Read fills in a level's terrain from a .map file.
func Read(b *build.Builder, text []byte) {
	m, err := ParseMap(b.Log.File, text)
	if err != nil {
		b.Log.Add(err)
		return
	}
	b.SetSize(0, m.Width, m.Height, world.Wall)
	for i, open := range m.Open {
		if open {
			b.Level.Tiles[i] = world.Floor
		}
	}
}

// ReadMap loads a .map file.
func ReadMap(path string) (*Map, error) {
	data, err := new(files.Reader).Read(path)
	if err != nil {
		return nil, err
	}
	return ParseMap(path, data)
}

// ParseMap reads the contents of a .map file. Ground (. and G) and swamp (S)
// are open; trees (T), water (W) and out of bounds (@ and O) are blocked. The
// name is for messages.
func ParseMap(name string, data []byte) (*Map, error) {
	in := newLines(name, data)
	m, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	m.Open = make([]bool, m.Width*m.Height)
	for y := range m.Height {
		row := in.next()
		if row == nil {
			return nil, in.fail(fmt.Sprintf("the file ends after %d of %d rows; add the rest or correct the height", y, m.Height))
		}
		if err := readRow(in, row, m.Open[y*m.Width:][:m.Width]); err != nil {
			return nil, err
		}
	}
	if in.next() != nil {
		return nil, in.fail(fmt.Sprintf("there are more than %d rows; remove the rest or correct the height", m.Height))
	}
	return m, nil
}

func readHeader(in *lines) (*Map, error) {
	const remedy = `a Moving AI map starts with the lines "type octile", "height N", "width N" and "map"`
	m := &Map{}
	for {
		line := in.next()
		key, value, _ := strings.Cut(strings.Join(strings.Fields(string(line[:min(len(line), 80)])), " "), " ")
		size, err := strconv.Atoi(value)
		switch key = strings.ToLower(key); {
		case key == "type":
		case (key == "width" || key == "height") && (err != nil || size < 1):
			return nil, in.fail(fmt.Sprintf("the %s is %q; write a whole number from 1 to the limit of %d", key, value, files.MaxSide))
		case key == "width":
			m.Width = size
		case key == "height":
			m.Height = size
		case key == "map" && m.Width > 0 && m.Height > 0:
			if err := files.CheckSize(m.Width, m.Height); err != nil {
				return nil, in.fail(err.Error())
			}
			return m, nil
		default:
			return nil, in.fail("the header is incomplete; " + remedy)
		}
	}
}

func readRow(in *lines, row []byte, open []bool) error {
	for x, symbol := range row[:min(len(row), len(open))] {
		switch {
		case bytes.IndexByte([]byte(".GSgs"), symbol) >= 0:
			open[x] = true
		case bytes.IndexByte([]byte("@TOWtow"), symbol) < 0:
			unknown, _ := utf8.DecodeRune(row[x:])
			return in.fail(fmt.Sprintf("unknown terrain %q in column %d; use . for open ground and @ for a wall", unknown, x))
		}
	}
	if len(row) != len(open) {
		return in.fail(fmt.Sprintf("the row has %d cells but the width is %d; correct one of them", len(row), len(open)))
	}
	return nil
}
