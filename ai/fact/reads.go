package fact

import "math/bits"

// Read is a fact that a condition read.
type Read struct {
	Watched
	number int32
}

// Watches are an agent's watches, set aside by [Watcher.SetAside]. The zero value is ready.
type Watches struct {
	planes    []uint64
	firstLink int32
}

// SetAside takes away the watches gathered since Begin, so that [Watcher.PutBack] can tell
// which facts are read in between. No fact may change until then.
func (w *Watcher) SetAside(aside *Watches) {
	aside.planes, aside.firstLink = aside.planes[:0], w.firstLink.At(int(w.current))
	for _, p := range w.planes {
		watched := w.watches(p, w.current)
		if aside.planes = append(aside.planes, watched); watched != 0 {
			w.unwatch(p, w.current, watched)
		}
	}
}

// PutBack restores the watches that were set aside, and appends the facts read since.
func (w *Watcher) PutBack(aside *Watches, reads []Read) []Read {
	for i, p := range w.planes {
		for rest := w.watches(p, w.current); rest != 0; rest &= rest - 1 {
			number := 64*i + bits.TrailingZeros64(rest)
			reads = append(reads, Read{Watched{Name: w.FactName(number)}, int32(number)})
		}
		if p == &w.first {
			w.readLog.first |= aside.planes[i]
		} else if aside.planes[i] != 0 {
			*p.Edit(int(w.current)) |= aside.planes[i]
		}
	}
	for at := w.firstLink.At(int(w.current)); at != aside.firstLink; at = w.links.Rows()[at].sibling {
		l := w.links.Rows()[at]
		reads = append(reads, Read{Watched{w.FactName(int(l.fact)), w.store.At(int(l.thing))}, l.fact})
	}
	return reads
}

// ValueOf words the present value of a fact that an agent read, as [Store.Describe] does.
// It reports false if the fact is absent.
func (s *Store) ValueOf(agent ID, read Read) (string, bool) {
	key := s.keys[read.number]
	if shared, ok := key.describe(ID{}); ok {
		return shared, true
	}
	if !read.On.IsZero() {
		agent = read.On
	}
	return key.describe(agent)
}
