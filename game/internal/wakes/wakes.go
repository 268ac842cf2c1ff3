// Package wakes reads a wake profile, for the bench's report and the overlay alike.
package wakes

import "tiptoe/ai/tree"

// WastedShare is the share of a cause's wakes that started and ended nothing.
func WastedShare(c tree.CauseCount) float64 { return float64(c.Wasted) / float64(max(1, c.Wakes)) }

// Hint names the likely fault behind a cause, counted over some ticks, and its
// cure. It is empty for a cause that is doing its job or costs next to nothing.
func Hint(c tree.CauseCount, ticks int) string {
	wasted, perTick := WastedShare(c), float64(c.Wakes)/float64(max(1, ticks))
	switch {
	case c.Name == tree.EveryTick:
		return "Sleep is switched off."
	case wasted < 0.5:
	case c.Reason == tree.ReasonPoll:
		return "A polled condition keeps trees awake: watch a fact instead, or move it lower."
	case c.Reason == tree.ReasonFact && wasted >= 0.95 && perTick >= 0.5:
		return "Written nearly every tick: watch a coarse fact derived from it."
	case c.Reason == tree.ReasonFact && wasted >= 0.8 && perTick >= 0.1:
		return "Most changes do not matter to its readers: split off a narrower fact."
	case c.Reason == tree.ReasonTimer && perTick >= 0.5:
		return "A loop reruns with nothing to do: end it with a wait or a task."
	}
	return ""
}
