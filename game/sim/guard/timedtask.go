package guard

import (
	"fmt"
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// tenth is a tenth of a second.
const tenth = fact.Second / 10

// TimedTask is a kind of task that a guard does for a time that a tree file may give.
type TimedTask struct {
	Name, About string
	Activity    view.Activity
	Span        fact.Tick
	// Faces, if set, gives the place to turn to. A guard who Scans looks to both sides instead.
	Faces func(fact.ID) (geom.Vec, bool)
	Scans bool
	// Touches makes the task fail if anything solid lies between the guard and the place that it Faces.
	Touches bool
	// Done, if set, has the effect once the time is up, and says whether the task succeeded.
	Done func(fact.ID) bool
	// Running, if set, is called with true as the task starts, and with false however it ends.
	Running func(id fact.ID, on bool)
	// AtPlace makes the word take a place first, which the guard turns to. DoneAt then stands for Done.
	// With a Reach, the task fails unless the place is within that many tiles, with nothing in the way.
	AtPlace bool
	DoneAt  func(fact.ID, geom.Vec) bool
	Reach   float32
	// Lunge, if set, makes the word take a speed, by default this, at which the guard keeps up with the place that it Faces.
	Lunge float32

	kind *tree.Kind[timedTaskState]
}

type timedTaskState struct {
	span fact.Tick
	at   value.Place
	// speed is that of a lunge, and lunged is set once it has had to move.
	speed  float32
	lunged bool
}

// timedTasks works every kind of timed task.
type timedTasks struct {
	sys   *core.Systems
	props *prop.Set
	kinds []*TimedTask
	scans scans
	// shown is what each guard's figure shows.
	shown column.Column[shownTask]
}

type shownTask struct {
	activity    view.Activity
	since, span fact.Tick
}

// Timed adds a timed task.
func (v *Vocabulary) Timed(t TimedTask) *treefile.Traits {
	sys, shown := v.Sys, &v.timed.shown
	t.kind, v.timed.kinds = tree.NewKind[timedTaskState](sys.Trees, t.Name), append(v.timed.kinds, &t)
	t.kind.OnStart(func(job *tree.Job[timedTaskState]) {
		if *shown.Ensure(job.Agent.Index()) = (shownTask{t.Activity, sys.Now, job.Data.span}); t.Scans {
			v.timed.scans.start(&t, job)
		}
		if t.Running != nil {
			t.Running(job.Agent, true)
		}
		if t.Activity == view.TakingAim {
			sys.Cues.Add(view.Cue{Kind: view.Aiming, Place: sys.Place(job.Agent), Who: job.Agent})
		}
	})
	t.kind.OnEnd(func(job *tree.Job[timedTaskState], _ tree.Outcome) {
		if shown.Zero(job.Agent.Index()); job.Data.lunged {
			sys.Nav.Stop(job.Agent)
		}
		if t.Scans {
			sys.Nav.Face(job.Agent, sys.Poses.Of(job.Agent).Facing) // It may be in the middle of a turn.
		}
		if t.Running != nil {
			t.Running(job.Agent, false)
		}
	})
	params := []treefile.Param{treefile.Duration("time").Or(fmt.Sprintf("%gs", float64(t.Span)/float64(fact.Second)))}
	if t.AtPlace {
		params = slices.Insert(params, 0, treefile.Place("place"))
	}
	if t.Lunge > 0 {
		params = append(params, Speed(t.Lunge))
	}
	return v.NodeWith(t.Name, t.About, func(a treefile.Args) (tree.Node, error) {
		time, place := a.DurationValue("time"), value.Constant(value.Place{})
		if t.AtPlace {
			place = a.Place("place")
		}
		pace := func(fact.ID) (float32, bool) { return 0, true }
		if t.Lunge > 0 {
			pace = v.Pace(a)
		}
		return tree.TaskFrom(t.kind, func(id fact.ID) (timedTaskState, bool) {
			span, timed := time.Peek(id)
			at, placed := place.Peek(id)
			speed, paced := pace(id)
			return timedTaskState{span: span, at: at, speed: speed}, timed && paced && placed && (t.Reach == 0 || at.At.Dist(sys.Place(id)) <= t.Reach && sys.InReach(sys.Place(id), at.At))
		}), nil
	}, params...)
}

// finish ends a job whose time is up.
func (t *TimedTask) finish(sys *core.Systems, job *tree.Job[timedTaskState]) {
	if t.takeEffect(sys, job) {
		job.Succeed()
	} else {
		job.Fail()
	}
}

func (t *TimedTask) takeEffect(sys *core.Systems, job *tree.Job[timedTaskState]) bool {
	if t.Touches {
		if place, known := t.Faces(job.Agent); known && !sys.InReach(sys.Place(job.Agent), place) {
			return false
		}
	}
	if t.DoneAt != nil {
		return t.DoneAt(job.Agent, job.Data.at.At)
	}
	return t.Done == nil || t.Done(job.Agent)
}

// toward returns the way to face for a place: that of the spot there if the guard is on it, and otherwise straight at it.
func (all *timedTasks) toward(id fact.ID, at value.Place) geom.Vec {
	if all.sys.Facts.Alive(at.Thing) {
		at.At = all.sys.Place(at.Thing)
	}
	if at.At.DistSq(all.sys.Place(id)) < 1 {
		for _, p := range all.props.Near(at.At, 0.1) {
			if p.Kind == levels.Spot {
				return geom.Heading(p.Facing)
			}
		}
	}
	return all.sys.Toward(id, at.At)
}

func (all *timedTasks) work(roster *Roster) {
	all.scans.work(roster)
	for _, t := range all.kinds {
		if t.Scans {
			continue
		}
		for job := range t.kind.Jobs() {
			switch id := job.Agent; {
			case job.Elapsed() >= job.Data.span:
				t.finish(all.sys, job)
			case t.AtPlace:
				roster.Face(id, all.toward(id, job.Data.at))
			case t.Faces != nil:
				if place, known := t.Faces(id); known {
					roster.Face(id, all.sys.Toward(id, place))
					all.lunge(job, place)
				}
			}
		}
	}
}

// lunge keeps a guard within arm's reach of a place that moves away.
func (all *timedTasks) lunge(job *tree.Job[timedTaskState], place geom.Vec) {
	const every, beyond = 4, 0.9 * armsReach
	if job.Data.speed > 0 && job.Elapsed()%every == 0 && all.sys.Place(job.Agent).DistSq(place) > beyond*beyond {
		job.Data.lunged = true
		all.sys.Nav.Go(job.Agent, nav.Destination{Place: place, Tolerance: closeUp, Speed: job.Data.speed})
	}
}

func (all *timedTasks) isAsleep(id fact.ID) bool { return all.isDoing(id, view.Sleeping) }

func (all *timedTasks) isDoing(id fact.ID, activity view.Activity) bool {
	return all.shown.At(id.Index()).activity == activity
}

// activityOf returns what a guard is doing, and how far it has got, from 0 to 1.
func (all *timedTasks) activityOf(id fact.ID) (view.Activity, float32) {
	if shown := all.shown.At(id.Index()); shown.activity != view.Idle {
		return shown.activity, min(1, float32(all.sys.Now-shown.since)/float32(max(1, shown.span)))
	}
	return view.Idle, 0
}
