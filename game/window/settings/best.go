package settings

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"tiptoe/game/sim/view"
)

// Result is how a level was won.
type Result struct {
	Ticks     int    `json:"ticks"`
	TimesSeen int    `json:"times_seen"`
	Takedowns int    `json:"takedowns"`
	Rating    string `json:"rating"`
}

// beats reports whether r is the better win: seen less, or else with fewer takedowns, or else faster.
func (r Result) beats(other Result) bool {
	return cmp.Or(cmp.Compare(r.TimesSeen, other.TimesSeen), cmp.Compare(r.Takedowns, other.Takedowns), cmp.Compare(r.Ticks, other.Ticks)) < 0
}

// Level says which level a result belongs to. Make one with [BuiltInLevel] or [LevelFile].
type Level struct {
	name, digest string
	// edition tells a job from an earlier one that had its name.
	edition string
	skill   view.Skill
}

// reworked lists the built-in levels that were other places, under other rules, up to Tiptoe 0.1.1.
var reworked = []string{"tutorial", "mission1-gallery", "mission2-manor", "mission3-bank", "fortress", "city"}

// BuiltInLevel identifies a built-in level.
func BuiltInLevel(id string) Level {
	if slices.Contains(reworked, id) {
		return Level{name: id, edition: "@2"}
	}
	return Level{name: id}
}

// LevelFile identifies a level file by its path and its text, since different levels may have had one path.
func LevelFile(path string, text []byte) Level {
	sum := sha256.Sum256(text)
	return Level{name: path, digest: fmt.Sprintf("#%x", sum[:8])}
}

// At returns the level as played at a skill. Each has results of its own.
func (l Level) At(skill view.Skill) Level {
	l.skill = skill
	return l
}

func (l Level) key() string {
	if l.skill != view.Normal {
		return l.name + l.digest + l.edition + " " + l.skill.String()
	}
	return l.name + l.digest + l.edition
}

// EarlierBestOf returns the best win on the earlier version of a built-in level, if there was one.
func (s *Settings) EarlierBestOf(level Level) (best Result, won bool) {
	if level.edition != "" {
		best, won = s.Best[level.name]
	}
	return best, won
}

// BestOf returns a level's best win, if it has one.
//
// Tiptoe 0.1.0 kept a file's result under its path alone. That result counts
// for whichever level is at the path, until one is won there and takes it over.
func (s *Settings) BestOf(level Level) (best Result, won bool) {
	if best, won = s.Best[level.key()]; won || level.digest == "" || level.skill != view.Normal {
		return best, won
	}
	for key := range s.Best {
		if strings.HasPrefix(key, level.name+"#") && len(key) == len(level.key()) {
			return Result{}, false
		}
	}
	best, won = s.Best[level.name]
	return best, won
}

// Offer keeps a result if it is the level's first or best, and reports whether it was. Save afterwards in either case.
func (s *Settings) Offer(level Level, result Result) bool {
	if best, won := s.BestOf(level); won {
		s.keepBetter(level.key(), best)
	}
	return s.keepBetter(level.key(), result)
}

func (s *Settings) keepBetter(key string, result Result) bool {
	if best, won := s.Best[key]; won && !result.beats(best) {
		return false
	}
	if s.Best == nil {
		s.Best = map[string]Result{}
	}
	s.Best[key] = result
	return true
}
