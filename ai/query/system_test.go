package query_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

// whileWest picks the agent itself, unless it stands east of the origin.
func whileWest() query.Query {
	x := query.NewTest("x", query.Low, func(_ *query.Context, item query.Item) float32 { return item.Place.X })
	return query.From(query.At(query.Self())).AtMost(x, 0)
}

// logged defines a query that costs over 100 and notes who runs it, and when.
func (r *rig) logged(log *string) *query.Key {
	return r.define(numbers(1).Require(query.NewTest("log", query.Low, func(c *query.Context, _ query.Item) float32 {
		*log += fmt.Sprint(c.Agent, "@", c.Now, " ")
		c.Spend(100)
		return 1
	})))
}

func TestFoundWakesOnlyWhenTheResultChanges(t *testing.T) {
	r := newRig(t, query.Config{})
	key, use, idle := r.define(whileWest()), tree.NewKind[int](r.trees, "use"), tree.NewKind[int](r.trees, "idle")
	r.attach(r.agent, tree.Select(tree.When(key.Found(), tree.Task(use, 0)), tree.Task(idle, 0)))
	for _, step := range []struct {
		x      float32
		passes int64
		found  bool
	}{{1, 1, false}, {0, 2, true}, {0, 2, true}, {-1, 3, true}, {1, 4, false}, {2, 4, false}} {
		r.poses.Rows[0].Place.X = step.x
		r.rerun(key)
		r.tick(1)
		expect(t, "passes", r.trees.Stats().Passes, step.passes)
		expect(t, "found", use.Of(r.agent) != nil, step.found)
	}
}

func TestAResultLastsItsLifetimeFromTheLatestRun(t *testing.T) {
	r := newRig(t, query.Config{})
	brief, lasting := r.define(numbers(1).Lifetime(10)), r.define(numbers(1))
	r.rerun(lasting)
	r.rerun(brief)
	r.tick(5)
	r.rerun(brief)
	r.tick(9)
	expect(t, "items just before", len(brief.Result().Peek(r.agent)), 1)
	r.tick(1)
	expect(t, "items after", len(brief.Result().Peek(r.agent)), 0)
	expect(t, "items with no lifetime", len(lasting.Result().Peek(r.agent)), 1)
}

func TestATaskRunsAtOnceAndItsTreeGoesOnNextTick(t *testing.T) {
	r, log := newRig(t, query.Config{}), ""
	r.trees.OnFinish(func(id fact.ID, outcome tree.Outcome) { log += fmt.Sprint(id, outcome == tree.Succeeded, r.now, " ") })
	key := r.Define("west", whileWest())
	r.attach(r.agent, tree.All(key.Task(), r.Task("west")))
	r.attach(r.spawn(1, 0), key.Task())
	r.tick(1)
	expect(t, "runs", r.Stats().Runs, 2)
	r.tick(3)
	expect(t, "endings", log, "#0 true 2 #1 false 2 ")
}

func TestATaskForAnUnknownQueryWarnsAndFails(t *testing.T) {
	r, warning, outcome := newRig(t, query.Config{}), "", tree.Succeeded
	r.trees.OnError(func(_ fact.ID, _ string, err error) { warning = err.Error() })
	r.trees.OnFinish(func(_ fact.ID, o tree.Outcome) { outcome = o })
	r.attach(r.agent, r.Task("covr"))
	r.tick(1)
	expect(t, "the warning names it", strings.Contains(warning, `"covr"`), true)
	expect(t, "the outcome", outcome, tree.Failed)
}

func TestRequestsAreServedInOrderWithinTheBudget(t *testing.T) {
	for budget, want := range map[int]string{1: "#2@1 #0@2 #1@3 ", 200: "#2@1 #0@1 #1@2 ", 0: "#2@1 #0@1 #1@1 "} {
		r, log := newRig(t, query.Config{Budget: budget}), ""
		key, second, third := r.logged(&log), r.spawn(0, 0), r.spawn(0, 0)
		for _, id := range []fact.ID{third, r.agent, second, third} {
			r.Request(id, key)
		}
		expect(t, "waiting", r.Stats().Waiting, 3)
		r.tick(4)
		expect(t, "runs", log, want)
	}
}

func TestWorkIsItemsTimesCost(t *testing.T) {
	work := func(q query.Query) int64 {
		r := newRig(t, query.Config{})
		r.run(q)
		return r.Stats().Work
	}
	half := numbers(4).Require(table(0, 1, 0, 1))
	expect(t, "a cheap filter", work(half)-work(numbers(4)), 4*int64(query.Low))
	costly := query.Highest(query.WithCost(query.High, query.Random()))
	expect(t, "a costly score", work(half.Score(costly))-work(half), 2*int64(query.High))
}

func TestCancelledRequestsAreSkippedAndPausedOnesWait(t *testing.T) {
	r, log := newRig(t, query.Config{Budget: 1}), ""
	key, agents := r.logged(&log), []fact.ID{r.agent}
	for range 5 {
		agents = append(agents, r.spawn(0, 0))
	}
	for _, id := range agents {
		r.attach(id, key.Task())
	}
	r.tick(1)
	r.trees.Detach(agents[1])
	r.Request(agents[2], key)
	r.facts.Remove(agents[2])
	r.trees.Pause(agents[3])
	r.Request(agents[4], key)
	r.trees.Detach(agents[4])
	r.attach(r.spawn(0, 0), key.Task()) // Takes the removed agent's index, but not its turn.
	r.tick(6)
	r.trees.Resume(agents[3])
	r.tick(2)
	expect(t, "runs", log, "#0@1 #4@2 #5@3 #2@4 #3@8 ")
	expect(t, "waiting", r.Stats().Waiting, 0)
	expect(t, "the longest wait", r.Stats().LongestWait, 2)
}
