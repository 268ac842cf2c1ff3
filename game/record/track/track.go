// Package track keeps what a run looked like, so that it can be shown when the
// rules that made it are gone.
//
// A [Recorder] turns a scene into a [Chunk] a second, a [Track] holds the chunks
// of a run, and a [Playback] is a scene made from them.
package track

import (
	"slices"
	"sort"

	"tiptoe/ai/fact"
)

// Chunk is the packed picture of the ticks From to To. It needs no other chunk.
type Chunk struct {
	From, To fact.Tick
	Data     []byte
}

// Track is the chunks of a run, in order. Where two overlap, the later stands. The zero value is empty.
type Track struct{ chunks []Chunk }

// Add appends a chunk, which replaces all from its first tick on.
func (t *Track) Add(c Chunk) {
	t.Cut(c.From - 1)
	t.chunks = append(t.chunks, c)
}

// Cut drops all that comes after a tick. Copies of the track are not affected.
func (t *Track) Cut(last fact.Tick) {
	if t.End() <= last {
		return
	}
	t.chunks = slices.Clone(t.chunks[:t.find(last)+1])
	if n := len(t.chunks); n > 0 {
		t.chunks[n-1].To = min(t.chunks[n-1].To, last)
	}
}

// End is the last tick that the track shows, or -1 if it is empty.
func (t *Track) End() fact.Tick {
	if len(t.chunks) == 0 {
		return -1
	}
	return t.chunks[len(t.chunks)-1].To
}

// Since returns the chunks that show a tick and all after it.
func (t *Track) Since(tick fact.Tick) []Chunk { return t.chunks[max(0, t.find(tick)):] }

// Clone returns a copy that later changes do not reach.
func (t *Track) Clone() Track { return Track{slices.Clip(t.chunks)} }

// find returns the index of the chunk that shows a tick, or -1.
func (t *Track) find(tick fact.Tick) int {
	return sort.Search(len(t.chunks), func(i int) bool { return t.chunks[i].From > tick }) - 1
}
