package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/view"
)

// tiredAfter is how many tiles make a guard tired.
const tiredAfter = 12

// addFatigue keeps the same knowledge twice: as a fact that changes with every
// step, and as one that changes when it matters. The lab shows what each costs.
func addFatigue(v *Vocabulary) {
	sys := v.Sys
	walked, tired := fact.New[float32](sys.Facts, "walked"), fact.New[bool](sys.Facts, "tired")
	counting := tree.NewKind[geom.Vec](sys.Trees, "count_steps") // Its data is where the guard last was.
	counting.OnStart(func(job *tree.Job[geom.Vec]) { job.Data = sys.Place(job.Agent) })
	v.Node("count_steps", "Counts the tiles walked, and never ends. Run it beside a patrol.", tree.Task(counting, geom.Vec{})).NeverEnds()
	v.OnWork(func() {
		for job := range counting.Jobs() {
			tiles := walked.Peek(job.Agent) + job.Data.Dist(sys.Place(job.Agent))
			job.Data = sys.Place(job.Agent)
			if walked.Set(job.Agent, tiles); tiles >= tiredAfter {
				tired.Set(job.Agent, true)
			}
		}
	})
	v.Timed(TimedTask{Name: "rest", About: "Takes a breather, and so makes tired false.", Activity: view.LookingAround, Span: 20 * tenth, Done: func(id fact.ID) bool {
		walked.Set(id, 0)
		tired.Remove(id)
		return true
	}})
	v.Flag("tired", "count_steps has counted 12 tiles since its last rest.", tired.Get)
	v.ConditionWith("walked", "count_steps has counted that far. It watches a fact that changes with every step.", func(a treefile.Args) (tree.Decorator, error) {
		tiles := a.NumberValue("tiles")
		return tree.Watch(a.Label(), func(r fact.Reader) bool {
			far, known := tiles.Get(r)
			return walked.Get(r) >= far && known
		}), nil
	}, treefile.Number("tiles"))
	v.ConditionWith("walked_polled", "The same as walked, but polled.", func(a treefile.Args) (tree.Decorator, error) {
		tiles := a.NumberValue("tiles")
		return tree.Poll(a.Label(), func(id fact.ID) (bool, error) {
			far, known := tiles.Peek(id)
			return walked.Peek(id) >= far && known, nil
		}), nil
	}, treefile.Number("tiles"))
}
