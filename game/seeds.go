package game

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

func (f *flags) cores() int { return cmp.Or(f.workers, runtime.GOMAXPROCS(0)) }

// coresEach is the share of one seed.
func (f *flags) coresEach() int { return max(1, f.cores()/max(f.seeds, 1)) }

// eachSeed does some work for the seeds of the command line, as many at once as there are cores, until one fails.
// It returns the reports that there are, in the order of the seeds.
func eachSeed[R any](ctx context.Context, f *flags, work func(ctx context.Context, seed uint64) (*R, error)) ([]*R, error) {
	reports := make([]*R, max(f.seeds, 1))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(f.cores())
	for i := 0; i < len(reports) && ctx.Err() == nil; i++ {
		group.Go(func() (err error) {
			if i == 0 || ctx.Err() == nil {
				reports[i], err = work(ctx, f.seed+uint64(i))
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(reports, func(r *R) bool { return r == nil }), err
}

// statusLine shows the latest of many messages on one line of a terminal, or nowhere.
type statusLine struct {
	to    io.Writer
	mutex sync.Mutex
	shown time.Time
}

func (s *statusLine) show(text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.to != nil && time.Since(s.shown) > time.Second/4 {
		s.shown = time.Now()
		fmt.Fprintf(s.to, "\r%-70s", text)
	}
}

func (s *statusLine) clear() {
	if !s.shown.IsZero() {
		fmt.Fprintf(s.to, "\r%70s\r", "")
	}
}

func newStatusLine(stderr io.Writer) *statusLine {
	if isTerminal(stderr) {
		return &statusLine{to: stderr}
	}
	return new(statusLine)
}
