package plan

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// Work is counted in units of about the time that one guard takes in one tick.
const (
	nodeWork = 4
	// tickWork is what a tick takes with no guards.
	tickWork = 20
)

// TickWork is the work of one tick of a match.
func TickWork(m *sim.Match) int { return tickWork + m.Guards.Count() }

// Style is how much a route may dare.
type Style struct {
	// Meter is the most that a guard's meter may fill.
	Meter float32
	Runs  bool
}

// The styles.
var (
	Careful = Style{Meter: 0.22}             // Leaves no guard suspicious.
	Bold    = Style{Meter: 0.62, Runs: true} // Only keeps them from being sure.
)

// Goal is where a route is to end.
type Goal struct {
	// Toward is the cell to make for at a tick, and Met reports whether a cell will do then.
	Toward func(fact.Tick) geom.Cell
	Met    func(geom.Cell, fact.Tick) bool
	// Stay, if set, is for how long in all the goal must be met.
	Stay fact.Tick
	// Ends is set if the run is over there, so that there need be no way on, and Deed if what is done there spoils a disguise.
	Ends, Deed bool
}

// Step is one part of a route: to be at the middle of a cell at a tick. In the same cell as before, it is a wait.
type Step struct {
	To     geom.Cell
	Arrive fact.Tick
	Gait   view.Gait
	Hidden bool
}

// Route is a way that the forecast allows.
type Route struct {
	Steps []Step
	// Partial is set if it only leads toward a goal that is too far to plan for at once.
	Partial bool
}

// Planner plans for the player of one match.
type Planner struct {
	Forecast Forecast

	match  *sim.Match
	ground *ground
	work   func(units int) (goOn bool)
	start  node
	// bounds is where the forecast knows all the guards who matter.
	bounds geom.Rect
	style  Style
	bans   []Ban
	// conspicuousUntil is when a disguise helps again.
	conspicuousUntil fact.Tick
	search           search
}

// New returns a planner that reports its work to a function, and gives up when that says so.
func New(m *sim.Match, work func(units int) (goOn bool)) *Planner {
	p := &Planner{match: m, ground: newGround(m.Level()), work: work}
	p.Forecast = Forecast{match: m, doors: p.ground.doors, noses: map[geom.Cell][]fact.Tick{}, step: func() {
		m.Step(sim.Controls{})
		work(TickWork(m))
	}}
	return p
}

// Survey reads the locks and lasers of the match as it stands, for [Planner.Distance].
func (p *Planner) Survey() { p.ground.survey(p.match) }

// Begin starts a forecast from the match as it stands, and so spoils the match: restore it afterwards.
// The forecast keeps the guard with a number however far away it is.
func (p *Planner) Begin(followed int, style Style, bans []Ban) {
	const longestSight = 16
	m := p.match
	p.Survey()
	p.start = node{cell: m.Thief.Place().Cell(), tick: m.Now, parent: -1, gait: m.Thief.Gait, hidden: m.Thief.Hiding}
	p.conspicuousUntil = m.Thief.ConspicuousUntil()
	for _, id := range m.Guards.Near(m.Thief.Place(), longestSight, nil) {
		p.start.meter = max(p.start.meter, m.Senses.Awareness(id))
	}
	p.start.meter = min(p.start.meter, style.Meter)
	p.Forecast.begin(followed)
	p.style, p.bans, p.bounds = style, bans, p.Forecast.area.Grow(-longestSight)
}

// Survives reports whether the player could stay out of trouble for the first seconds of the forecast.
func (p *Planner) Survives() bool { return p.survives(p.start) }

// Distance returns the length in tiles of the shortest way between two cells, guards aside,
// or a negative number if there is none. locked is set if it leads through a door that the player cannot unlock.
func (p *Planner) Distance(from, to geom.Cell) (length float32, locked bool) {
	grid := p.gridFor(from, to)
	return tiles(p.ground.field(grid, to), from), grid != p.ground.keyed
}

func (p *Planner) gridFor(from, to geom.Cell) *route.Grid {
	if p.ground.keyed.Connected(from, to) {
		return p.ground.keyed
	}
	return p.ground.all
}

// Map returns the level's tiles with every door shut. Only read it.
func (p *Planner) Map() *world.World { return p.ground.shut }
