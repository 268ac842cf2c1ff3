package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
)

const (
	// followSlack is how much further than its distance a leader gets before a follower who stands sets off again.
	followSlack = 0.4
	// retryEvery is how often a follower looks for a way to a leader whom it could not reach.
	retryEvery = fact.Second
)

type followState struct {
	leader          fact.ID
	distance, speed float32
}

func addFollow(v *guard.Vocabulary) {
	sys := v.Sys
	kind := tree.NewKind[followState](sys.Trees, "follow")
	kind.OnEnd(func(job *tree.Job[followState], _ tree.Outcome) { sys.Nav.Stop(job.Agent) })
	v.NodeWith("follow", "Keeps near a guard. It ends only if the guard is gone, and then fails.", func(a treefile.Args) (tree.Node, error) {
		whom, distance, pace := a.Thing("whom"), a.NumberValue("distance"), v.Pace(a)
		return tree.TaskFrom(kind, func(id fact.ID) (followState, bool) {
			leader, known := whom.Peek(id)
			tiles, given := distance.Peek(id)
			speed, paced := pace(id)
			return followState{leader, tiles, speed}, known && given && paced && leader != id
		}), nil
	}, treefile.Agent("whom"), treefile.Number("distance").Between(0.8, 32).Or("1.5"), guard.Speed(2.6)).NeverSucceeds()
	v.OnWork(func() {
		for job := range kind.Jobs() {
			follow(sys, job)
		}
	})
}

func follow(sys *core.Systems, job *tree.Job[followState]) {
	id, f := job.Agent, job.Data
	if !sys.Facts.Alive(f.leader) {
		job.Fail()
		return
	}
	gap, travel := sys.Place(id).Dist(sys.Place(f.leader)), sys.Nav.Travel().Peek(id)
	// Close behind one who walks, it takes up their pace, and so need not stop and start.
	speed := f.speed
	if theirs := sys.Nav.Speed(f.leader); theirs > 0.5 && gap < f.distance+2*followSlack {
		speed = min(speed, theirs)
	}
	switch {
	case travel == nav.Moving:
		if bound := sys.Nav.Destination().Peek(id); job.Elapsed()%(fact.Second/2) != 0 || geom.Abs(bound.Speed-speed) < 0.3 {
			return
		}
	case gap <= f.distance+followSlack, travel == nav.Unreachable && job.Elapsed()%retryEvery != 0:
		return
	}
	sys.Nav.Go(id, nav.Destination{Thing: f.leader, Tolerance: f.distance, Speed: speed, Approach: true})
}
