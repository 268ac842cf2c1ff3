// Package parallel runs the parts of one stage of a tick on several cores.
//
// A stage gives the same outcome on any number of cores if it is cut into parts
// without regard to that number, each part writes only its own rows or buffer,
// and the buffers are then read in order.
package parallel

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// linger is how long a helper waits for another stage before it ends. Waking
	// a core that has gone to sleep takes longer than many stages do.
	linger = 300 * time.Microsecond
	// patience is how long the caller waits for a helper's part before it lets other goroutines run.
	patience = time.Millisecond
)

// Pool runs stages, one at a time. The zero value and nil use only the caller's
// goroutine. A pool that is not running a stage holds no goroutine for long, and needs no closing.
type Pool struct {
	workers int
	helpers []*helper

	do func(worker, part int)
	// open holds the parts that nobody has taken: the first in its high half, and one past the last in its low half.
	open       atomic.Uint64
	unfinished atomic.Int32

	// started holds the stages of Start. They are pending until somebody takes them up, and underWay until all are done.
	started           []Stage
	pending, underWay atomic.Bool
}

// Stage is what [Pool.Run] takes.
type Stage struct {
	Parts int
	Do    func(worker, part int)
}

type helper struct {
	running atomic.Bool
	run     func()
}

// SetWorkers sets how many cores a stage may use. Call it between stages.
func (p *Pool) SetWorkers(workers int) {
	for _, h := range p.helpers[min(max(workers-1, 0), len(p.helpers)):] {
		for h.running.Load() { // It would still take a part.
			runtime.Gosched()
		}
	}
	for p.workers = workers; len(p.helpers) < workers-1; {
		h, worker := new(helper), len(p.helpers)+1
		h.run = func() { p.help(h, worker) }
		p.helpers = append(p.helpers, h)
	}
}

// Workers returns how many cores a stage may use, which is at least one.
func (p *Pool) Workers() int {
	if p == nil {
		return 1
	}
	return max(p.workers, 1)
}

// Run calls do for each part from 0 to parts-1, and returns when all are done.
// Calls that overlap have different workers, each below [Pool.Workers], by which to pick scratch space.
func (p *Pool) Run(parts int, do func(worker, part int)) {
	if p.Wait(); parts < 2 || p.Workers() < 2 {
		for part := range parts {
			do(0, part)
		}
		return
	}
	p.run(0, Stage{parts, do})
}

// Start has other cores run some stages in order, while the caller does something that touches none of
// their data. With one core it runs them at once. The list must not change before [Pool.Wait].
func (p *Pool) Start(stages []Stage) {
	if p.Wait(); p.Workers() < 2 {
		for _, stage := range stages {
			p.Run(stage.Parts, stage.Do)
		}
		return
	}
	p.started = stages
	p.underWay.Store(true)
	p.pending.Store(true)
	p.wake(1)
}

// Wait helps with what is left of the stages that were started, if any, and returns when they are done.
func (p *Pool) Wait() {
	if p == nil || !p.underWay.Load() {
		return
	}
	p.takeUp(0)
	for idle := time.Now(); p.underWay.Load(); {
		if p.work(0) {
			idle = time.Now()
		} else if time.Since(idle) > patience {
			runtime.Gosched()
		}
	}
}

// takeUp runs the stages that were started, unless another worker does. It reports whether it did.
func (p *Pool) takeUp(worker int) bool {
	if !p.pending.Load() || !p.pending.CompareAndSwap(true, false) {
		return false
	}
	for _, stage := range p.started {
		p.run(worker, stage)
	}
	p.underWay.Store(false)
	return true
}

func (p *Pool) run(worker int, stage Stage) {
	p.do = stage.Do
	p.unfinished.Store(int32(stage.Parts))
	p.open.Store(uint64(stage.Parts))
	p.wake(stage.Parts - 1)
	p.work(worker)
	// Giving way at once could lose this core to another goroutine for far longer than the last part takes.
	for waiting := time.Now(); p.unfinished.Load() > 0; {
		if time.Since(waiting) > patience {
			runtime.Gosched()
		}
	}
}

// wake sees to it that up to so many helpers are running.
func (p *Pool) wake(helpers int) {
	for _, h := range p.helpers[:max(0, min(p.workers-1, helpers))] {
		if h.running.CompareAndSwap(false, true) {
			go h.run()
		}
	}
}

// work does parts until none is left to take, and reports whether it did any. Each worker keeps
// to one end of the list, so that from stage to stage most data stays in the cache of one core.
func (p *Pool) work(worker int) (worked bool) {
	for open := p.open.Load(); uint32(open>>32) < uint32(open); open = p.open.Load() {
		part, rest := uint32(open>>32), open+1<<32
		if worker%2 == 1 {
			part, rest = uint32(open)-1, open-1
		}
		if p.open.CompareAndSwap(open, rest) {
			p.do(worker, int(part))
			p.unfinished.Add(-1)
			worked = true
		}
	}
	return worked
}

func (p *Pool) help(h *helper, worker int) {
	defer h.running.Store(false)
	for idle := time.Now(); time.Since(idle) < linger; runtime.Gosched() {
		if p.takeUp(worker) || p.work(worker) {
			idle = time.Now()
		}
	}
}
