package wakestats

import (
	"slices"
	"time"

	"tiptoe/ai"
	"tiptoe/ai/tree"
)

// Sample is one tick.
type Sample struct {
	Wakes   [tree.Reasons]int
	Passes  int
	Timings ai.Timings
}

// Sum adds samples up.
func Sum(samples []Sample) (total Sample) {
	for i := range samples {
		total.add(&samples[i])
	}
	return total
}

func (s *Sample) add(other *Sample) {
	s.Passes += other.Passes
	for reason, wakes := range other.Wakes {
		s.Wakes[reason] += wakes
	}
	for stage, took := range other.Timings {
		s.Timings[stage] += took
	}
}

// Typical adds up all but the slowest fiftieth of some samples, which are
// mostly the machine's other work, and says how many that leaves.
func Typical(samples []Sample) (total Sample, ticks int) {
	if len(samples) == 0 {
		return Sample{}, 0
	}
	took := make([]time.Duration, len(samples))
	for i := range samples {
		took[i] = samples[i].Timings.Total()
	}
	slices.Sort(took)
	limit := took[len(took)-1-len(took)/50]
	for i := range samples {
		if samples[i].Timings.Total() <= limit {
			total.add(&samples[i])
			ticks++
		}
	}
	return total, ticks
}

// window keeps at least the last Span of samples.
type window []Sample

func (w *window) add(s Sample) {
	if len(*w) >= 2*int(Span) {
		*w = append((*w)[:0], w.last()...)
	}
	*w = append(*w, s)
}

func (w window) last() []Sample { return w[max(0, len(w)-int(Span)):] }
