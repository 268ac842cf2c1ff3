package sim

import "tiptoe/ai"

// Timings returns how long the last tick took.
func (m *Match) Timings() ai.Timings { return m.Stopwatch.Timings }

// Step runs one tick.
func (m *Match) Step(controls Controls) {
	m.Stopwatch.Start()
	lap := m.Stopwatch.Lap
	playing := m.Thief.Playing()
	if playing {
		m.mover.SetGait(controls.Gait)
	} else {
		controls = Controls{}
	}
	m.upkeep(controls)
	lap(ai.FactStage)

	m.Nav.Begin()
	m.Senses.Update(m.Now)
	m.Events.AddPercepts(m.Senses)
	m.Guards.Perceive()
	lap(ai.PerceptionStage)

	m.Trees.Update(m.Now)
	m.Events.Flush()
	lap(ai.TreeStage)

	m.Queries.Update(m.Now)
	lap(ai.QueryStage)

	m.Nav.Update(m.Now)
	lap(ai.NavigationStage)

	m.Guards.Vocabulary.Work()
	lap(ai.TaskStage)

	m.Nav.Move(m.Now)
	if m.Props.Doors.Update(); playing {
		m.mover.Move(controls)
		if advanced := m.Goals.Update(); m.options.Mode == Played {
			m.referee.judge(advanced)
		}
	}
	m.Events.Flush()
	m.Cues.EndTick()
	m.Now++
	lap(ai.MovementStage)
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
	m.Alert.Level.Spread()
	m.Guards.Upkeep()
}
