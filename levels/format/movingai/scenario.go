package movingai

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/levels/internal/files"
)

// Problem is one route to find.
type Problem struct {
	// Line is where the problem stands in its file.
	Line int
	// Map is the name of the map as the file gives it, perhaps with a folder.
	Map string
	// Width and Height are the size of the map that the problem is meant for.
	Width, Height int
	From, To      geom.Cell
	// Length is that of the best route, with diagonal steps that cut no corners.
	Length float64
}

// ReadScenario loads a .scen file.
func ReadScenario(path string) ([]Problem, error) {
	data, err := new(files.Reader).Read(path)
	if err != nil {
		return nil, err
	}
	return ParseScenario(path, data)
}

// ParseScenario reads the contents of a .scen file, and returns its problems
// in order. The name is for messages.
func ParseScenario(name string, data []byte) ([]Problem, error) {
	in := newLines(name, data)
	if !bytes.HasPrefix(bytes.ToLower(in.next()), []byte("version")) {
		return nil, in.fail(`this is not a Moving AI scenario; its first line must be "version 1"`)
	}
	var problems []Problem
	for line := in.next(); line != nil; line = in.next() {
		problem, ok := parseProblem(line)
		if !ok {
			return nil, in.fail("the line is not a problem; write bucket, map, width, height, start x, start y, goal x, goal y and length")
		}
		if err := files.CheckSize(problem.Width, problem.Height); err != nil {
			return nil, in.fail(err.Error())
		}
		problem.Line = in.number
		problems = append(problems, problem)
	}
	return problems, nil
}

// parseProblem counts fields from the end, since a map's name may hold spaces.
func parseProblem(line []byte) (Problem, bool) {
	const longestLine = 4096
	if len(line) > longestLine {
		return Problem{}, false
	}
	fields := strings.Fields(string(line))
	if len(fields) < 9 {
		return Problem{}, false
	}
	tail := fields[len(fields)-7:]
	var n [6]int
	for i := range n {
		value, err := strconv.ParseInt(tail[i], 10, 32)
		if err != nil {
			return Problem{}, false
		}
		n[i] = int(value)
	}
	length, err := strconv.ParseFloat(tail[6], 64)
	return Problem{
		Map:   strings.Join(fields[1:len(fields)-7], " "),
		Width: n[0], Height: n[1],
		From: geom.C(n[2], n[3]), To: geom.C(n[4], n[5]),
		Length: length,
	}, err == nil && !math.IsNaN(length)
}
