package window

import (
	"fmt"
	"hash/fnv"

	"tiptoe/game/sim/view"
	"tiptoe/game/window/menu"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

// verdict is what came of offering a finished run as the level's best.
type verdict struct {
	// comment is a sentence for the results screen.
	comment         string
	counted, isBest bool
}

// rank adds a finished run to the results, if it counts.
func (s *session) rank(results *settings.Settings) verdict {
	status := s.match().Status()
	if why := s.whyUnranked(status); why != "" {
		return verdict{comment: why}
	}
	old, wonBefore := results.BestOf(s.resultKey)
	results.Achieve(s.resultKey, settings.Progress{Challenges: status.Earned(s.match().Origin().Job), Haul: status.Haul.Value})
	switch {
	case !results.Offer(s.resultKey, settings.Result{Ticks: int(status.Ticks), TimesSeen: status.TimesSeen, Takedowns: status.Takedowns, Rating: status.Rating()}):
		return verdict{"Your best: " + menu.Describe(old) + ".", true, false}
	case wonBefore:
		return verdict{"A new best! Before: " + menu.Describe(old) + ".", true, true}
	}
	return verdict{"Your first win here.", true, true}
}

func (s *session) whyUnranked(status view.Status) string {
	switch {
	case s.replay != nil && s.ignoreDivergence:
		return "This is how the input ends under today's rules, not how the recorded run did."
	case status.Fallen != "":
		return status.Fallen + " is down, and the job cannot be done without them."
	case status.Phase == view.Lost:
		return "Break their line of sight and they have to search for you."
	case s.source.Name == "":
		return "This run comes from a replay."
	case s.assisted || s.unranked || s.timeline.Document().Revision() > 0:
		return "Not ranked: the overlay, a reload or -guards was used."
	}
	return ""
}

// planOf sums up a level's map and start, which a ghost must share with it.
func planOf(level *levels.Level) string {
	tiles := make([]byte, len(level.Tiles))
	for i, tile := range level.Tiles {
		tiles[i] = byte(tile)
	}
	sum := fnv.New64a()
	_, _ = sum.Write(tiles) // A hash takes all.
	return fmt.Sprintf("%d %v %x", level.Width, level.Player, sum.Sum64())
}
