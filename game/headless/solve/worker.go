package solve

import (
	"context"
	"fmt"
	"slices"

	"tiptoe/ai/snapshot"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// errandWork is what an errand costs besides its ticks and its search.
const errandWork = 20_000

// worker runs choices in a match of its own.
type worker struct {
	ctx     context.Context
	level   *levels.Level
	options *Options
	match   *sim.Match
	planner *plan.Planner
	// start is the match at tick 0. saved holds it in some later situations, which recent lists oldest first.
	start  snapshot.Part
	saved  map[*situation]snapshot.Part
	recent []*situation

	// work is that of the present errand. The context is looked at whenever unchecked has grown large.
	work, unchecked int
	stopped         bool
	breath          breather
}

func (w *worker) setUp() (err error) {
	if w.match, err = w.options.newMatch(w.level); err == nil {
		w.planner, w.start, w.saved = plan.New(w.match, w.spend), w.match.Snapshot(), map[*situation]snapshot.Part{}
	}
	return err
}

// spend counts work, and reports whether to go on.
func (w *worker) spend(units int) bool {
	const checkEvery = 5000
	w.work += units
	if w.unchecked += units; w.unchecked < checkEvery {
		return !w.stopped
	}
	w.breath.take()
	w.unchecked, w.stopped = 0, w.ctx.Err() != nil
	return !w.stopped
}

// opening returns the start of the match, and what could be done from there.
func (w *worker) opening() outcome {
	first := new(situation)
	return outcome{reached: first, next: w.choices(first)}
}

// attempt runs a choice.
func (w *worker) attempt(c *choice) outcome {
	if w.match == nil && w.setUp() != nil {
		return outcome{} // The first worker's match was set up from the same level, so this never happens.
	}
	w.enter(c.from)
	w.work = errandWork
	run := errandRun{worker: w, errand: c.errand}
	if !run.play() {
		if c.block != nil || w.stopped {
			return outcome{work: w.work}
		}
		w.enter(c.from)
		failure := outcome{stopped: run.explain(), left: run.left(), work: w.work}
		if !c.errand.bold && (c.errand.after == 0 || c.isHint) { // Its variants would suggest the same.
			failure.next, failure.reach = w.remedies(c, &run), run.reach
		}
		return failure
	}
	if c.errand.what == string(levels.Coin) {
		run.gatherCoins()
	}
	for run.partial && c.block != nil { // A tool is of no use half way there.
		next := errandRun{worker: w, errand: c.errand, recording: run.recording}
		if !next.play() {
			return outcome{work: w.work}
		}
		run = next
	}
	s := w.situationAfter(c, &run)
	w.save(s)
	return outcome{reached: s, next: w.choices(s), work: w.work}
}

func (w *worker) situationAfter(c *choice, run *errandRun) *situation {
	m, from := w.match, c.from
	s := &situation{
		parent: from, inputs: run.inputs, tools: run.tools, now: m.Now, at: m.Thief.Place().Cell(), midway: run.partial, progress: m.Goals.Progress(), hints: from.hints,
		harmed: from.harmed || c.harms, block: c.block, stage: from.stage, won: hasWon(m),
	}
	if s.won {
		s.rating = m.Status().Rating()
	}
	if c.isHint && !run.partial {
		s.hints++
	}
	switch sameWay := from.toward == nil || from.toward.plain() == c.errand.plain(); {
	case c.block != nil:
		s.toward, s.strides = from.toward, from.strides
	case run.partial && sameWay:
		s.toward, s.strides = &c.errand, from.strides+1
	case run.partial:
		s.toward, s.strides = &c.errand, from.strides // Turning back earns nothing.
	}
	switch {
	case c.block == nil || c.credit > 0 || s.progress > from.progress:
		s.stage++
		s.story = fmt.Sprint(s.stage)
	default:
		s.chain, s.story = from.chain+1, c.story()
	}
	return s
}

// enter puts the match into a situation, by way of the latest one on its path that is saved.
func (w *worker) enter(s *situation) {
	path, known, work := s.path(), 0, w.work
	from := w.start
	for i, earlier := range path {
		if saved := w.saved[earlier]; saved != nil {
			from, known = saved, i
		}
	}
	from.Restore()
	for _, later := range path[known+1:] {
		for _, controls := range later.inputs {
			if w.match.Step(controls); !w.spend(plan.TickWork(w.match)) {
				return
			}
		}
		w.save(later)
	}
	w.work = work // What is saved differs from worker to worker, so this must not count.
}

func (w *worker) save(s *situation) {
	const guardsSaved = 100_000
	if w.recent = append(w.recent, s); len(w.recent) > min(max(guardsSaved/(1+w.match.Guards.Count()), 4), 500) {
		delete(w.saved, w.recent[0])
		w.recent = slices.Delete(w.recent, 0, 1)
	}
	w.saved[s] = w.match.Snapshot()
}
