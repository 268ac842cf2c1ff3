package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Report is what the search of one seed tells a designer.
type Report struct {
	Level  string    `json:"level"`
	Seed   uint64    `json:"seed"`
	Solved bool      `json:"solved"`
	Rating string    `json:"rating"`
	Ticks  fact.Tick `json:"ticks"`
	// Reason is given without a win. The figures are then those of the run that got furthest.
	Reason    string       `json:"reason,omitempty"`
	ParTicks  fact.Tick    `json:"par_ticks,omitempty"`
	GuardsMet int          `json:"guards_met"`
	Tools     []ToolUse    `json:"tools"`
	Tightest  []Moment     `json:"tightest"`
	Sprint    view.Outcome `json:"sprint"`
	Errands   int          `json:"errands"`
	SolveMS   int64        `json:"solve_ms"`

	// Inputs holds the controls of each tick, and Path[t] where the player was after t ticks.
	Inputs []sim.Controls `json:"-"`
	Path   []geom.Vec     `json:"-"`
	guards int
}

// ToolUse is a [Tool] as reports write it.
type ToolUse struct {
	Tick fact.Tick `json:"tick"`
	What string    `json:"what"`
	At   [2]int32  `json:"at"`
}

func toolUses(tools []Tool) []ToolUse {
	uses := []ToolUse{}
	for _, t := range tools {
		uses = append(uses, ToolUse{t.Tick, t.What, [2]int32{t.At.X, t.At.Y}})
	}
	slices.SortStableFunc(uses, func(a, b ToolUse) int { return cmp.Compare(a.Tick, b.Tick) })
	return uses
}

func (t ToolUse) String() string {
	verb := cmp.Or(map[string]string{
		"throw": "throws a coin at", "takedown": "takes down a guard at", "cut_camera": "cuts the camera at", string(levels.Key): "takes the key at",
		string(levels.Uniform): "puts on the uniform at", string(levels.Bell): "rings the bell at",
		string(levels.OrderBoard): "posts a forged order at", string(levels.FuseBox): "pulls the fuse at", string(levels.HidingPlace): "hides at", string(levels.Lamp): "puts out the lamp at", string(levels.Laser): "switches off the laser at",
	}[t.What], "uses the "+levels.ThingKind(t.What).Label()+" at")
	return fmt.Sprintf("%s %s [%d, %d]", clock(t.Tick), verb, t.At[0], t.At[1])
}

// Headline sums the report up in a line.
func (r *Report) Headline() string {
	if !r.Solved {
		return "No way through was found."
	}
	return fmt.Sprintf("Won as %s in %s. Par is %s.", r.Rating, clock(r.Ticks), clock(r.ParTicks))
}

// Section is one heading of a report, with its lines.
type Section struct {
	Name  string
	Lines []string
}

// Sections words all but the headline and the reason.
func (r *Report) Sections() []Section {
	var tools, moments []string
	for _, t := range r.Tools {
		tools = append(tools, t.String())
	}
	for _, m := range r.Tightest {
		line := fmt.Sprintf("%s at [%d, %d], %.1f tiles from %s", clock(m.Tick), m.At[0], m.At[1], m.Distance, m.guardName)
		if m.Meter >= 0.005 {
			line += fmt.Sprintf(", whose meter is at %.0f%%", 100*m.Meter)
		}
		moments = append(moments, line)
	}
	if tools == nil {
		tools = []string{"none"}
	}
	if moments == nil {
		moments = []string{"no guard comes near"}
	}
	return []Section{
		{"tools", tools}, {"tightest", moments},
		{"guards met", []string{fmt.Sprint(r.GuardsMet, " of ", r.guards)}},
		{"sprinting", []string{sprintWords(r.Sprint)}},
		{"search", []string{fmt.Sprintf("%s in %.1f s", plural(r.Errands, "errand"), float64(r.SolveMS)/1000)}},
	}
}

// String returns the report for people to read.
func (r *Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s, seed %d: %s\n", r.Level, r.Seed, r.Headline())
	if !r.Solved {
		fmt.Fprintln(&out, r.Reason)
	}
	out.WriteString("\n")
	for _, section := range r.Sections() {
		for _, line := range section.Lines {
			fmt.Fprintf(&out, "%-12s%s\n", section.Name, line)
			section.Name = ""
		}
	}
	return out.String()
}

func sprintWords(o view.Outcome) string {
	switch o.Result {
	case "won":
		return fmt.Sprintf("wins as %s in %s", o.Rating, clock(o.Ticks))
	case "lost":
		return "loses after " + clock(o.Ticks)
	}
	return "does not get through"
}

// Summary is the reports of several seeds.
type Summary struct {
	// Solved is set if every seed was, and Ghosts and Sprints count those won as a Ghost and by sprinting.
	Solved      bool      `json:"solved"`
	Seeds       int       `json:"seeds"`
	SolvedSeeds int       `json:"solved_seeds"`
	Ghosts      int       `json:"ghosts"`
	Sprints     int       `json:"sprint_wins"`
	MedianTicks fact.Tick `json:"median_ticks"`
	ParTicks    fact.Tick `json:"par_ticks"`
	Runs        []*Report `json:"runs"`
}

// Summarize sums up some reports.
func Summarize(runs []*Report) *Summary {
	s := &Summary{Seeds: len(runs), Runs: runs}
	var times []fact.Tick
	for _, r := range runs {
		if r.Solved {
			times = append(times, r.Ticks)
		}
		if r.Rating == "Ghost" {
			s.Ghosts++
		}
		if r.Sprint.Result == "won" {
			s.Sprints++
		}
	}
	if slices.Sort(times); len(times) > 0 {
		s.MedianTicks = times[len(times)/2]
	}
	s.SolvedSeeds, s.Solved, s.ParTicks = len(times), len(times) == len(runs), Par(s.MedianTicks)
	return s
}

// String returns the summary for people to read.
func (s *Summary) String() string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "seed\tresult\ttime\ttools\tguards met\tsprinting")
	for _, r := range s.Runs {
		fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%d\t%s\n", r.Seed, cmp.Or(r.Rating, "not solved"), clock(r.Ticks), len(r.Tools), r.GuardsMet, sprintWords(r.Sprint))
	}
	_ = table.Flush() // A strings.Builder takes everything.
	fmt.Fprintf(&out, "\n%d of %s solved, %d as a Ghost. Sprinting wins %d.", s.SolvedSeeds, plural(s.Seeds, "seed"), s.Ghosts, s.Sprints)
	if s.SolvedSeeds > 0 {
		fmt.Fprintf(&out, " The median time is %s, and par %s.", clock(s.MedianTicks), clock(s.ParTicks))
	}
	if i := slices.IndexFunc(s.Runs, func(r *Report) bool { return !r.Solved }); i >= 0 {
		fmt.Fprintf(&out, "\nSeed %d: %s", s.Runs[i].Seed, s.Runs[i].Reason)
	}
	return out.String() + "\n"
}
