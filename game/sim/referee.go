package sim

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/goal"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/tool"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// referee ends a run, and keeps its score.
type referee struct {
	sys         *core.Systems
	thief       *thief.Thief
	mover       *thief.Mover
	props       *prop.Set
	sightings   *guard.Sightings
	takedown    *tool.Takedown
	goals       *goal.List
	checkpoints *checkpoints
	ending      struct {
		phase  view.Phase
		at     fact.Tick
		fallen string
	}
}

func (r *referee) status() view.Status {
	s := view.Status{
		Phase: r.ending.phase, Skill: r.sys.Skill, Ticks: cmp.Or(r.ending.at, r.sys.Now), TimesSeen: r.sightings.Times(r.thief.ID), Takedowns: r.takedown.Count(),
		Alert: r.sys.Alert.Level.Peek(), Alarms: r.sys.Alarm.TimesRaised(), AlarmLeft: min(view.AlarmSpan, max(0, r.sys.Alarm.Until()-r.sys.Now)),
	}
	s.Loot, s.LootTotal = r.goals.Loot()
	s.Haul, s.HaulTotal = r.goals.Haul()
	s.Sandbox, s.ExitOpen = len(r.props.All(levels.Exit)) == 0, r.goals.ExitOpen()
	s.Tally, s.Checkpoints, s.Fallen = r.sys.Tally, r.checkpoints.state.reached, r.ending.fallen
	if s.ExitOpen && r.thief.Playing() && r.atExit() {
		s.Straggler = r.goals.Straggler()
	}
	return s
}

// judge runs at the end of a tick, in which the job may have advanced.
func (r *referee) judge(advanced bool) {
	if advanced {
		r.checkpoints.earn()
	}
	switch r.ending.fallen = r.goals.Fallen(); {
	case r.thief.Health <= 0 || r.ending.fallen != "":
		r.end(view.Lost, view.RunLost)
	case r.atExit() && r.goals.ExitOpen() && r.goals.Straggler() == "":
		r.end(view.Won, view.RunWon)
	default:
		r.checkpoints.update()
	}
}

func (r *referee) atExit() bool {
	return slices.ContainsFunc(r.props.Near(r.thief.Place(), prop.TouchReach), func(p *prop.Prop) bool { return p.Kind == levels.Exit })
}

func (r *referee) end(phase view.Phase, cue view.CueKind) {
	r.ending.phase, r.ending.at = phase, r.sys.Now+1
	r.mover.DropBody()
	r.thief.Leave()
	r.sys.Cues.Add(view.Cue{Kind: cue, Place: r.thief.Place(), Who: r.thief.ID})
}
