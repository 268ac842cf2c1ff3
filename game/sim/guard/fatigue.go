package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
)

// tiredAfter is how many tiles make a guard tired.
const tiredAfter = 12

func (g *Garrison) setUpFatigue() {
	g.pacing = tree.NewKind[geom.Vec](g.Trees, "count_steps")
	g.pacing.OnStart(func(job *tree.Job[geom.Vec]) { job.Data = g.Place(job.Agent) })
}

// workFatigue keeps the same knowledge twice: as a fact that changes with every
// step, and as one that changes when it matters. The lab shows what each costs.
func (g *Garrison) workFatigue() {
	for job := range g.pacing.Jobs() {
		id := job.Agent
		walked := g.facts.walked.Peek(id) + job.Data.Dist(g.Place(id))
		job.Data = g.Place(id)
		g.facts.walked.Set(id, walked)
		if walked >= tiredAfter {
			g.facts.tired.Set(id, true)
		}
	}
}

func (g *Garrison) recover(id fact.ID) bool {
	g.facts.walked.Set(id, 0)
	g.facts.tired.Remove(id)
	return true
}
