package sim

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/tool"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// referee ends a run, and keeps its score.
type referee struct {
	sys       *core.Systems
	thief     *thief.Thief
	mover     *thief.Mover
	props     *prop.Set
	sightings *guard.Sightings
	takedown  *tool.Takedown
	ending    struct {
		phase view.Phase
		at    fact.Tick
	}
}

func (r *referee) status() view.Status {
	s := view.Status{
		Phase: r.ending.phase, Ticks: cmp.Or(r.ending.at, r.sys.Now), TimesSeen: r.sightings.Times(r.thief.ID), Takedowns: r.takedown.Count(),
		Alert: r.sys.Alert.Level.Peek(), Alarms: r.sys.Alarm.TimesRaised(), AlarmLeft: min(view.AlarmSpan, max(0, r.sys.Alarm.Until()-r.sys.Now)),
	}
	exits, _ := r.props.Count(levels.Exit)
	s.LootTotal, s.Loot = r.props.Count(levels.Loot)
	s.Sandbox, s.ExitOpen = exits == 0, r.props.ExitOpen()
	return s
}

func (r *referee) judge() {
	isExit := func(p *prop.Prop) bool { return p.Kind == levels.Exit }
	switch {
	case r.thief.Health <= 0:
		r.end(view.Lost, view.RunLost)
	case slices.ContainsFunc(r.props.Near(r.thief.Place(), prop.TouchReach), isExit) && r.props.ExitOpen():
		r.end(view.Won, view.RunWon)
	}
}

func (r *referee) end(phase view.Phase, cue view.CueKind) {
	r.ending.phase, r.ending.at = phase, r.sys.Now+1
	r.mover.DropBody()
	r.thief.Leave()
	r.sys.Cues.Add(view.Cue{Kind: cue, Place: r.thief.Place(), Who: r.thief.ID})
}
