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
	playing := !m.Player.ID.IsZero() && m.phase == Playing

	if playing {
		m.act(controls)
	}
	m.upkeep()
	lap(FactStage)

	m.Senses.Update(m.Now)
	m.notePercepts()
	m.guards.Perceive()
	lap(PerceptionStage)

	m.Trees.Update(m.Now)
	m.flushNotes()
	lap(TreeStage)

	m.Queries.Update(m.Now)
	lap(QueryStage)

	m.Nav.Update(m.Now)
	lap(NavigationStage)

	m.guards.Work()
	lap(TaskStage)

	m.Nav.Move(m.Now)
	m.SwingDoors()
	if playing {
		m.move(controls)
		m.judge()
	}
	m.flushNotes()
	m.EndTick()
	lap(MovementStage)
}

func (m *Match) upkeep() {
	if !m.Player.ID.IsZero() {
		m.Player.Light = m.World.Light(m.playerPlace())
	}
	if m.options.Scenario == Alarm && m.Now == alarmTick {
		m.guards.AlertEveryone(m.playerPlace(), true)
	}
	m.landCoins()
	m.LetAlarmDie()
	m.guards.Upkeep()
}
