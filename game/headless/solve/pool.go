package solve

import (
	"context"
	"slices"
	"sync"

	"tiptoe/levels"
)

// mostGuards bounds the guards of all the workers' matches together, and so their memory.
const mostGuards = 200_000

// pool runs choices on several cores. The frontier takes them strictly in its own order, and
// the spare cores work ahead on those likely to come next, so their number changes only the time.
type pool struct {
	first   *worker
	size    int
	idle    []*worker
	cancel  context.CancelFunc
	running sync.WaitGroup
	// outcomes has nil for a choice that is under way.
	outcomes map[*choice]*outcome
	reports  chan report
}

type report struct {
	by      *worker
	choice  *choice
	outcome outcome
}

func newPool(ctx context.Context, level *levels.Level, options *Options) (*pool, error) {
	ctx, cancel := context.WithCancel(ctx)
	p := &pool{size: max(1, min(options.Workers, mostGuards/(1+len(level.Guards)))), cancel: cancel, outcomes: map[*choice]*outcome{}}
	p.reports = make(chan report, p.size)
	for range p.size {
		p.idle = append(p.idle, &worker{ctx: ctx, level: level, options: options})
	}
	p.first = p.idle[p.size-1]
	err := p.first.setUp()
	if err == nil && p.first.match.Status().Sandbox {
		err = ErrNoExit
	}
	if err != nil {
		cancel()
		return nil, err
	}
	return p, nil
}

// outcome returns what comes of the first of some choices, and meanwhile starts on the others.
func (p *pool) outcome(choices []*choice) outcome {
	for p.outcomes[choices[0]] == nil {
		for _, c := range choices {
			if _, begun := p.outcomes[c]; !begun && len(p.idle) > 0 {
				p.start(c)
			}
		}
		r := <-p.reports
		p.outcomes[r.choice], p.idle = &r.outcome, append(p.idle, r.by)
	}
	defer delete(p.outcomes, choices[0])
	return *p.outcomes[choices[0]]
}

// start gives a choice to an idle worker, if possible one that has been in its situation.
func (p *pool) start(c *choice) {
	i := slices.IndexFunc(p.idle, func(w *worker) bool { return w.saved[c.from] != nil })
	if i < 0 {
		i = len(p.idle) - 1
	}
	w := p.idle[i]
	p.idle, p.outcomes[c] = slices.Delete(p.idle, i, i+1), nil
	p.running.Go(func() { p.reports <- report{w, c, w.attempt(c)} })
}

func (p *pool) stop() {
	p.cancel()
	p.running.Wait()
}
