package solve

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/game/sim"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// offCourse is how far, in tiles, from the end of a step the player may be.
const offCourse = 0.4

// recording is what has been played of an errand.
type recording struct {
	inputs []sim.Controls
	tools  []Tool
}

// driver turns a route into controls, and watches what the guards make of them.
type driver struct {
	*worker
	*recording
	// fussy counts a guard's suspicion as a setback.
	fussy bool
}

// take plays a step.
func (d *driver) take(step plan.Step) *setback {
	m, target := d.match, step.To.Center()
	for m.Now < step.Arrive && m.Thief.Playing() {
		controls, gap := sim.Controls{Gait: step.Gait}, target.Sub(m.Thief.Place())
		switch {
		case step.Hidden && !m.Thief.Hiding:
			controls.Use = true
			d.note(string(levels.HidingPlace), step.To)
		case step.Hidden:
		case gap.LenSq() > 0.0004:
			// A step is spread over its time, but a wait is begun by getting into place.
			ticks := step.Arrive - m.Now
			if gap.LenSq() < 0.1 && ticks > fact.Second/4 {
				ticks = 1
			}
			controls = thief.Push(gap.Scale(float32(fact.Second)/geom.Mul(thief.PaceOf(step.Gait).Speed, float32(ticks))), step.Gait)
		}
		if !step.Hidden && d.leftDoorOpen(target) {
			controls.Use, controls.Gait = true, d.quietGait()
		}
		if trouble := d.do(controls); trouble != nil {
			return trouble
		}
	}
	if m.Thief.Playing() && (m.Thief.Place().Dist(target) > offCourse || step.Hidden != m.Thief.Hiding) {
		return &setback{place: target, tick: m.Now, guard: noGuard, what: "the way was blocked"}
	}
	return nil
}

// quietGait is a crouch, unless that would give a guise away.
func (d *driver) quietGait() view.Gait {
	if d.match.Thief.Guise.Passes() {
		return view.Walk
	}
	return view.Sneak
}

// leftDoorOpen reports whether Use would shut a door that the player has opened and is not making for.
func (d *driver) leftDoorOpen(target geom.Vec) bool {
	const reach = 1.45
	m := d.match
	here := m.Thief.Place()
	near := m.Props.Near(here, reach)
	i := slices.IndexFunc(near, func(p *prop.Prop) bool {
		return p.Kind == levels.Door && m.Facts.Alive(p.Slot) && m.World.IsOpen(p.At) && p.Center().Dist(target) > max(0.9, p.Center().Dist(here)-0.1)
	})
	if i < 0 {
		return false
	}
	door := near[i].Center()
	offer := m.Scene().Prompts().Use
	return offer.Text != "" && offer.Place == door
}

// finish does what an errand came for, once its route is walked.
func (d *driver) finish(e errand) *setback {
	m, controls := d.match, sim.Controls{Gait: d.quietGait()}
	switch offer := m.Scene().Prompts(); e.action {
	case leave:
		return d.waitForWin()
	case useProp, useGoal:
		if controls.Use = true; offer.Use.Text == "" || !e.follows() && offer.Use.Place != e.at.Center() {
			return d.fail(noGuard, "it was out of reach")
		}
		if e.action == useProp {
			d.note(e.what, e.at)
		}
	case throw:
		if controls.Throw, controls.Aim = true, e.aim.Center(); m.Thief.Coins == 0 {
			return d.fail(noGuard, "there was no coin to throw")
		}
		d.note("throw", e.aim)
	case takeDown:
		guard, _ := m.Guards.View(e.guard)
		if controls.Takedown = true; offer.Takedown.Text == "" || offer.Takedown.Place != guard.Place {
			return d.fail(e.guard, "could not be taken down")
		}
		d.note(map[bool]string{true: "takedown", false: "cut_camera"}[m.Guards.Type(guard.ID).Walks], guard.Place.Cell())
	default:
		return nil
	}
	return d.do(controls)
}

// waitForWin stands at an exit while anybody who was freed catches up.
func (d *driver) waitForWin() *setback {
	for range 20 * fact.Second {
		if trouble := d.do(sim.Controls{Gait: d.quietGait()}); trouble != nil || hasWon(d.match) {
			return trouble
		}
	}
	return d.fail(noGuard, "the exit did not let the player out")
}

// do runs a tick.
func (d *driver) do(controls sim.Controls) *setback {
	m := d.match
	m.Step(controls)
	if d.inputs = append(d.inputs, controls); !d.spend(plan.TickWork(m)) {
		return d.fail(noGuard, "the search was stopped")
	}
	if m.Guards.Sightings.Times(m.Thief.ID) > 0 {
		return d.fail(d.watcher(), "saw the player")
	}
	for _, cue := range m.Cues.Last() {
		switch {
		case cue.Kind == view.RunLost, cue.Kind == view.Hurt && cue.Who == m.Thief.ID:
			return d.fail(noGuard, "the run was lost")
		case cue.Kind == view.Puzzled && d.fussy && m.Senses.IsActive(cue.Who, m.Thief.ID):
			return d.fail(m.Guards.Number(cue.Who), "noticed the player")
		}
	}
	return nil
}

// watcher returns the number of a guard who has the player in sight.
func (d *driver) watcher() int {
	if watchers := d.match.Senses.Sight.Watchers(d.match.Thief.ID, nil); len(watchers) > 0 {
		return d.match.Guards.Number(watchers[0])
	}
	return noGuard
}

func (d *driver) fail(guard int, what string) *setback {
	return &setback{place: d.match.Thief.Place(), tick: d.match.Now, guard: guard, what: what}
}

func (d *driver) note(what string, at geom.Cell) {
	d.tools = append(d.tools, Tool{What: what, At: at, Tick: d.match.Now})
}
