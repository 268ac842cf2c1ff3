package window

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/game/record/timeline"
	"tiptoe/levels"
)

// opening is the moment at which a replay is first shown, and the guard to inspect there, or -1.
type opening struct {
	tick  fact.Tick
	guard int
}

// openingOf checks At and Inspect against a replay. It returns nil if neither is set.
func (o Options) openingOf(t *timeline.Timeline) (*opening, error) {
	if o.At == nil && o.Inspect == "" {
		return nil, nil
	}
	first, guards := &opening{guard: -1}, t.Match().Origin().Guards
	if o.At != nil {
		first.tick = *o.At
	}
	if first.tick > t.End() {
		return nil, fmt.Errorf("%s ends at tick %d; give -at no more than that", o.Replay, t.End())
	}
	if o.Inspect == "" {
		return first, nil
	}
	var err error
	if first.guard, err = strconv.Atoi(o.Inspect); err != nil {
		first.guard = slices.IndexFunc(guards, func(g levels.Guard) bool { return strings.EqualFold(g.Name, o.Inspect) })
	}
	if first.guard < 0 || first.guard >= len(guards) {
		return nil, fmt.Errorf("%s starts with no guard %q; give -inspect a guard's name, or a number below %d", o.Replay, o.Inspect, len(guards))
	}
	return first, nil
}
