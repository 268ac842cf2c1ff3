package sim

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

// Timings returns how long the last tick took.
func (m *Match) Timings() Timings { return m.timings }

// Step runs one tick.
func (m *Match) Step(controls Controls) {
	start, lapped := time.Now(), time.Duration(0)
	lap := func(stage Stage) {
		elapsed := time.Since(start)
		m.timings[stage], lapped = elapsed-lapped, elapsed
	}
	playing := m.Thief.Playing()
	if playing {
		m.mover.SetGait(controls.Gait)
	} else {
		controls = Controls{}
	}
	m.upkeep(controls)
	lap(FactStage)

	m.Senses.Update(m.Now)
	m.Events.logPercepts()
	m.Guards.Perceive()
	lap(PerceptionStage)

	m.Trees.Update(m.Now)
	m.Events.flush()
	lap(TreeStage)

	m.Queries.Update(m.Now)
	lap(QueryStage)

	m.Nav.Update(m.Now)
	lap(NavigationStage)

	m.Guards.Vocabulary.Work()
	lap(TaskStage)

	m.Nav.Move(m.Now)
	if m.Props.Doors.Update(); playing {
		m.mover.Move(controls)
		if advanced := m.Goals.Update(); m.options.Mode == Played {
			m.referee.judge(advanced)
		}
	}
	m.Events.flush()
	m.Cues.EndTick()
	m.Now++
	lap(MovementStage)
}

func (m *Match) upkeep(controls Controls) {
	if controls.Use && m.Goals.Use() {
		controls.Use = false
	}
	for _, tool := range m.tools {
		tool.Act(controls)
	}
	if !m.Thief.ID.IsZero() {
		m.Thief.Light = m.World.Light(m.Thief.Place())
	}
	m.Props.Update()
	m.Alarm.Update()
	m.Guards.Upkeep()
}
