package route_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

type trip struct {
	from, to geom.Cell
	length   float64
}

type scenario struct {
	name  string
	board *board
	trips []trip
}

// scenarioMaps lists the Moving AI maps in the folder TIPTOE_MAPS, or else those kept beside the repository.
func scenarioMaps() []string {
	folder, given := os.LookupEnv("TIPTOE_MAPS")
	if !given {
		folder = "../../../../shared/maps/movingai"
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.map"))
	return files
}

func scenarios(t testing.TB) (all []scenario) {
	files := scenarioMaps()
	if len(files) == 0 {
		t.Skip("no Moving AI maps; set TIPTOE_MAPS to a folder of them")
	}
	read := func(file string) string {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	for _, file := range files {
		s := scenario{name: strings.TrimSuffix(filepath.Base(file), ".map")}
		_, picture, _ := strings.Cut(read(file), "\nmap")
		s.board, _ = draw(strings.NewReplacer("@", "#", "T", "#").Replace(picture))
		for line := range strings.Lines(read(file + ".scen")) {
			if fields := strings.Fields(line); len(fields) == 9 {
				var q trip
				if _, err := fmt.Sscan(strings.Join(fields[4:], " "), &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.length); err != nil {
					t.Fatal(err)
				}
				s.trips = append(s.trips, q)
			}
		}
		all = append(all, s)
	}
	return all
}

func prepared(b *board) *route.Grid {
	g := route.NewGrid(b)
	g.Prepare(math.MaxInt)
	return g
}

func TestEveryMovingAIRouteHasTheOptimalLength(t *testing.T) {
	for _, s := range scenarios(t) {
		t.Run(s.name, func(t *testing.T) {
			check := func(g *route.Grid, stride int) {
				for i := 0; i < len(s.trips); i += stride {
					q := s.trips[i]
					path, _, _ := g.Find(q.from, q.to, nil)
					s.board.checkRoute(t, path, q.from, q.to, q.length, 0.001+1e-5*q.length)
				}
			}
			check(route.NewGrid(s.board), 40)
			check(prepared(s.board), 1)
		})
	}
}
