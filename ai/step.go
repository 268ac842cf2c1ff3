package ai

import "time"

// Stage is a part of a tick.
type Stage int

// The stages, in the order that they run.
const (
	FactStage Stage = iota
	PerceptionStage
	TreeStage
	QueryStage
	NavigationStage
	TaskStage
	MovementStage
	// Stages is how many there are.
	Stages
)

// String returns the stage's name in reports.
func (s Stage) String() string {
	return [...]string{"facts", "perception", "trees", "queries", "navigation", "tasks", "movement"}[s]
}

// Timings is the wall time of each stage. It is only ever reported, never acted on.
type Timings [Stages]time.Duration

// Total returns the time of the whole tick.
func (t Timings) Total() (total time.Duration) {
	for _, stage := range t {
		total += stage
	}
	return total
}

// Stopwatch times the stages of a tick.
type Stopwatch struct {
	// Timings are those of the last tick.
	Timings Timings
	start   time.Time
	lapped  time.Duration
}

// Start begins a tick.
func (w *Stopwatch) Start() { w.start, w.lapped = time.Now(), 0 }

// Lap ends a stage.
func (w *Stopwatch) Lap(stage Stage) {
	elapsed := time.Since(w.start)
	w.Timings[stage], w.lapped = elapsed-w.lapped, elapsed
}

// OnFacts adds a function to the start of each Step, where trees act on a fact in the same tick.
func (s *Systems) OnFacts(update func()) { s.onFacts = append(s.onFacts, update) }

// OnWork adds a function to each Step after the trees, to work the jobs of the game's tasks.
func (s *Systems) OnWork(work func()) { s.onWork = append(s.onWork, work) }

// Step runs one tick, in the order that lets a tree act on news in the tick that it arrives.
func (s *Systems) Step() {
	w := &s.Stopwatch
	w.Start()
	callAll(s.onFacts)
	if s.Nav != nil {
		s.Nav.Begin()
	}
	w.Lap(FactStage)
	if s.Senses != nil {
		s.Senses.Update(s.Now)
		s.Events.AddPercepts(s.Senses)
	}
	w.Lap(PerceptionStage)
	s.Trees.Update(s.Now)
	w.Lap(TreeStage)
	if s.Queries != nil {
		s.Queries.Update(s.Now)
	}
	w.Lap(QueryStage)
	if s.Nav != nil {
		s.Nav.Update(s.Now)
	}
	w.Lap(NavigationStage)
	callAll(s.onWork)
	w.Lap(TaskStage)
	if s.Nav != nil {
		s.Nav.Move(s.Now)
	}
	w.Lap(MovementStage)
	s.EndTick()
}

// EndTick passes the tick's events on and advances Now. A game that updates the systems itself calls it in place of Step.
func (s *Systems) EndTick() {
	s.Events.Flush()
	s.Now++
}

func callAll(functions []func()) {
	for _, call := range functions {
		call()
	}
}
