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

	do    func(worker, part int)
	parts int
	// open counts the parts that nobody has taken, and unfinished those that are not done.
	open, unfinished atomic.Int32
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
	if parts < 2 || p.Workers() < 2 {
		for part := range parts {
			do(0, part)
		}
		return
	}
	p.do, p.parts = do, parts
	p.unfinished.Store(int32(parts))
	p.open.Store(int32(parts))
	for _, h := range p.helpers[:min(p.workers, parts)-1] {
		if h.running.CompareAndSwap(false, true) {
			go h.run()
		}
	}
	p.work(0)
	// Giving way at once could lose this core to another goroutine for far longer than the last part takes.
	for waiting := time.Now(); p.unfinished.Load() > 0; {
		if time.Since(waiting) > patience {
			runtime.Gosched()
		}
	}
}

// work does parts until none is left to take, and reports whether it did any.
func (p *Pool) work(worker int) (worked bool) {
	for left := p.open.Load(); left > 0; left = p.open.Load() {
		if p.open.CompareAndSwap(left, left-1) {
			// Parts come from the two ends by turns, so that two cores seldom share a cache line.
			part := int(left-1) / 2
			if left%2 == 0 {
				part = p.parts - 1 - part
			}
			p.do(worker, part)
			p.unfinished.Add(-1)
			worked = true
		}
	}
	return worked
}

func (p *Pool) help(h *helper, worker int) {
	defer h.running.Store(false)
	for idle := time.Now(); time.Since(idle) < linger; runtime.Gosched() {
		if p.work(worker) {
			idle = time.Now()
		}
	}
}
