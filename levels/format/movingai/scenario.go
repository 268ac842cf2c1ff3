package movingai

import (
	"errors"
	"fmt"
	"math"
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
	data, err := new(files.Reader).ReadText(path)
	if err != nil {
		return nil, err
	}
	return ParseScenario(path, data)
}

// ParseScenario reads the UTF-8 text of a .scen file, and returns its problems
// in order. The name is for messages.
func ParseScenario(name string, data []byte) ([]Problem, error) {
	in := &lines{rest: files.Newlines(data)}
	if !strings.HasPrefix(strings.ToLower(in.next()), "version") {
		return nil, fmt.Errorf(`%s:%d: this is not a Moving AI scenario; its first line must be "version 1"`, name, max(in.number, 1))
	}
	var problems []Problem
	for line := in.next(); line != ""; line = in.next() {
		problem := Problem{Line: in.number}
		if err := problem.parse(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, in.number, err)
		}
		problems = append(problems, problem)
	}
	return problems, nil
}

// parse counts fields from the end, since a map's name may hold spaces.
func (p *Problem) parse(line string) error {
	const longestLine, numbers = 4096, 7
	if fields := strings.Fields(line[:min(len(line), longestLine)]); len(fields) >= numbers+2 && len(line) <= longestLine {
		p.Map = strings.Join(fields[1:len(fields)-numbers], " ")
		_, err := fmt.Sscanf(strings.Join(fields[len(fields)-numbers:], " ")+"\n", "%d %d %d %d %d %d %g\n",
			&p.Width, &p.Height, &p.From.X, &p.From.Y, &p.To.X, &p.To.Y, &p.Length)
		if err == nil && !math.IsNaN(p.Length) {
			return files.CheckSize(p.Width, p.Height)
		}
	}
	return errors.New("the line is not a problem; write bucket, map, width, height, start x, start y, goal x, goal y and length")
}
