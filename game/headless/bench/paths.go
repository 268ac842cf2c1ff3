package bench

import (
	"fmt"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/levels"
	"tiptoe/levels/format/movingai"
)

const pathPasses = 3

// PathReport is the result of timing routes. Its JSON form is a stable interface.
type PathReport struct {
	Queries int     `json:"queries"`
	SetupMS float64 `json:"setup_ms"`
	// MeanUS is that of the fastest pass, and includes producing the waypoints.
	MeanUS float64 `json:"mean_us"`
	// Lengths are in file order, and -1 where there is no route.
	Lengths []float64 `json:"lengths"`

	optimal int
}

// Paths times the guards' route search on a Moving AI scenario file. The map is
// the level given or, with none, the one beside the scenario.
func Paths(scenario, level string, options levels.Options) (*PathReport, error) {
	problems, err := movingai.ReadScenario(scenario)
	if err != nil {
		return nil, err
	}
	if level == "" {
		level = mapBeside(scenario, problems)
	}
	terrain, err := levels.Open(level, options)
	if err != nil {
		return nil, err
	}
	for _, p := range problems {
		if p.Width != terrain.Width || p.Height != terrain.Height {
			return nil, fmt.Errorf("%s:%d: this route is for a map of %d x %d, but %s is %d x %d; name the right map with -level",
				scenario, p.Line, p.Width, p.Height, level, terrain.Width, terrain.Height)
		}
	}
	started := time.Now()
	grid := route.NewGrid(terrain)
	grid.Prepare(math.MaxInt)
	report := &PathReport{Queries: len(problems), SetupMS: rounded(time.Since(started).Seconds() * 1e3), Lengths: make([]float64, len(problems))}
	report.time(grid, problems)
	return report, nil
}

// mapBeside prefers the map that the scenario is named after to the one that it names.
func mapBeside(scenario string, problems []movingai.Problem) string {
	namesake := strings.TrimSuffix(scenario, filepath.Ext(scenario))
	if _, err := os.Stat(namesake); err == nil || len(problems) == 0 {
		return namesake
	}
	return filepath.Join(filepath.Dir(scenario), path.Base(strings.ReplaceAll(problems[0].Map, `\`, "/")))
}

func (r *PathReport) time(grid *route.Grid, problems []movingai.Problem) {
	var waypoints []geom.Cell
	fastest := time.Duration(math.MaxInt64)
	for range pathPasses {
		started := time.Now()
		for i, p := range problems {
			var found bool
			if waypoints, r.Lengths[i], found = grid.Find(p.From, p.To, waypoints[:0]); !found {
				r.Lengths[i] = -1
			}
		}
		fastest = min(fastest, time.Since(started))
	}
	r.MeanUS = rounded(microseconds(fastest) / float64(max(1, len(problems))))
	for i, p := range problems {
		// Scenario files give lengths to six significant digits.
		if math.Abs(r.Lengths[i]-p.Length) <= 0.01+1e-5*p.Length {
			r.optimal++
		}
	}
}

// String returns the report for people to read.
func (r *PathReport) String() string {
	return fmt.Sprintf("%d routes, %d of the length that the file gives\nset-up %.0f ms, then %.2f µs a route\n", r.Queries, r.optimal, r.SetupMS, r.MeanUS)
}
