package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/actor"
)

// chore is a kind of task that a guard does on the spot for a span of time.
type chore struct {
	name, about string
	activity    actor.Activity
	span        fact.Tick
	// faces gives the place to turn to. With none, a guard who scans looks to both sides.
	faces func(fact.ID) (geom.Vec, bool)
	scans bool
	// done, if any, has the effect once the span is over, and says whether the task succeeded.
	done func(fact.ID) bool
	kind *tree.Kind[stint]
}

type stint struct {
	span fact.Tick
	gaze geom.Vec
}

// scanRate is how many degrees a guard who looks around turns in a tick.
const scanRate = 2

func (g *Garrison) setUpChores() {
	const tenth = fact.Second / 10
	g.chores = []*chore{
		{name: "turn", about: "Turns toward the lead.", span: 7 * tenth, faces: g.facts.leadPlace.Value},
		{name: "look_around", about: "Looks to both sides.", activity: actor.LookingAround, span: 20 * tenth, scans: true},
		{name: "rest", about: "Takes a breather, and so makes tired false.", activity: actor.LookingAround, span: 20 * tenth, done: g.recover},
		{name: "sniff", about: "Noses about.", activity: actor.Sniffing, span: 15 * tenth, scans: true},
		{name: "shoot", about: "Takes aim, then fires a round.", activity: actor.TakingAim, span: 8 * tenth, faces: g.intruderPlace, done: g.fire},
		{name: "strike", about: "Winds up, then hits or bites.", activity: actor.TakingAim, span: 5 * tenth, faces: g.intruderPlace, done: g.strike},
		{name: "reload", about: "Loads a spare magazine.", activity: actor.Reloading, span: 18 * tenth, faces: g.intruderPlace, done: g.reload},
		{name: "refill", about: "Takes a full load of ammunition.", activity: actor.Refilling, span: 20 * tenth, faces: g.heldPlace, done: g.refill},
		{name: "raise_alarm", about: "Rings the alarm.", activity: actor.RaisingAlarm, span: 12 * tenth, done: g.raiseAlarm},
		{name: "revive", about: "Wakes the claimed body.", activity: actor.Reviving, span: 25 * tenth, faces: g.heldPlace, done: g.revive},
		{name: "relight", about: "Lights the claimed lamp.", activity: actor.Relighting, span: 25 * tenth, faces: g.heldPlace, done: g.relight},
		{name: "rummage", about: "Turns out the claimed hiding place.", activity: actor.Rummaging, span: 15 * tenth, faces: g.heldPlace, done: g.rummage},
	}
	for _, c := range g.chores {
		c.kind = tree.NewKind[stint](g.Trees, c.name)
		c.kind.OnStart(func(job *tree.Job[stint]) {
			r := g.record(job.Agent)
			r.activity, r.since, r.span = c.activity, g.Now, job.Data.span
			job.Data.gaze = g.Poses.Of(job.Agent).Facing
			if c.activity == actor.TakingAim {
				g.Announce(actor.Cue{Kind: actor.Aiming, Place: g.Place(job.Agent), Who: job.Agent})
			}
		})
		c.kind.OnEnd(func(job *tree.Job[stint], _ tree.Outcome) { g.record(job.Agent).activity = actor.Idle })
	}
}

func (g *Garrison) workChore(c *chore) {
	var clockwise geom.Vec
	for job := range c.kind.Jobs() {
		id, elapsed, span := job.Agent, job.Elapsed(), job.Data.span
		switch {
		case elapsed >= span && (c.done == nil || c.done(id)):
			job.Succeed()
		case elapsed >= span:
			job.Fail()
		case c.scans:
			if clockwise.IsZero() {
				clockwise = geom.Heading(scanRate)
			}
			step := clockwise
			if 4*elapsed >= span && 4*elapsed < 3*span {
				step.Y = -step.Y
			}
			job.Data.gaze = job.Data.gaze.Rotate(step)
			g.face(id, job.Data.gaze)
		case c.faces != nil:
			if place, known := c.faces(id); known {
				g.face(id, g.toward(id, place))
			}
		}
	}
}

func (g *Garrison) heldPlace(id fact.ID) (geom.Vec, bool) {
	slot := g.Slots.Held(id)
	return g.Poses.Of(slot).Place, !slot.IsZero()
}
