package wakestats_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/window/debug"
	"tiptoe/levels"
)

// BenchmarkGoingBack is what a click on the timeline costs while a guard is inspected, five minutes into the fortress.
func BenchmarkGoingBack(b *testing.B) {
	const length, stride = 300 * fact.Second, 7919
	r, tick := newRig("fortress", levels.OwnGuards), fact.Tick(0)
	r.frame(int(length))
	for b.Loop() {
		tick = (tick + stride) % length
		r.Seek(r.line, tick, wakestats.Span)
		inspect.Open(debug.Game(r.line), 0).Close()
	}
}
