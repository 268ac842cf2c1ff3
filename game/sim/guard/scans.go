package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/core"
)

const (
	// scanRate is how many degrees a guard who looks around turns in a tick.
	scanRate = 2
	// longestSweep keeps a turn well under half a circle, so that its direction is never in doubt.
	longestSweep = 75
)

// scans works the timed tasks that look to both sides. In a hunt a quarter of the
// garrison does so at once, so a job is visited only when its gaze changes direction.
type scans struct {
	sys *core.Systems
	all []scan
}

type scan struct {
	due  fact.Tick
	gaze geom.Vec // The way that it will face by then.
	task *TimedTask
	job  tree.Ticket[timedTaskState]
}

func (s *scans) start(task *TimedTask, job *tree.Job[timedTaskState]) {
	s.all = append(s.all, scan{s.sys.Now, s.sys.Poses.Of(job.Agent).Facing, task, job.Ticket()})
}

func (s *scans) work(roster *Roster) {
	for i, now := 0, s.sys.Now; i < len(s.all); {
		if s.all[i].due > now || s.visit(&s.all[i], roster) {
			i++
			continue
		}
		last := len(s.all) - 1
		s.all[i], s.all = s.all[last], s.all[:last]
	}
}

// visit starts a scan's next sweep or ends its job, and reports whether it goes on.
func (s *scans) visit(sc *scan, roster *Roster) bool {
	job := sc.job.Job()
	if job == nil || s.sys.Trees.Paused(job.Agent) {
		return job != nil
	}
	id, elapsed, span := job.Agent, job.Elapsed(), job.Data.span
	if elapsed >= span {
		sc.task.finish(s.sys, job)
		return false
	}
	// It turns clockwise in the first and the last quarter.
	until, rate := span, float32(scanRate)
	if first, third := (span-1)/4+1, span-span/4; elapsed < first {
		until = first
	} else if elapsed < third {
		until, rate = third, -scanRate
	}
	ticks := min(until-elapsed, longestSweep)
	if !roster.Type(id).Walks {
		ticks = 1 // Nothing but Face turns a camera.
	}
	sc.due, sc.gaze = s.sys.Now+ticks, sc.gaze.Rotate(geom.Heading(rate*float32(ticks)))
	if ticks == 1 {
		roster.Face(id, sc.gaze)
	} else {
		s.sys.Nav.Turn(id, sc.gaze, scanRate)
	}
	return true
}
