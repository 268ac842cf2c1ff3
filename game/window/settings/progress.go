package settings

import (
	"slices"

	"tiptoe/levels"
)

// Progress is what all the wins on a level have achieved between them.
type Progress struct {
	// Challenges is sorted.
	Challenges []levels.Challenge `json:"challenges,omitempty"`
	// Haul is the largest.
	Haul int `json:"haul,omitempty"`
}

// Has reports whether a challenge has been earned.
func (p Progress) Has(c levels.Challenge) bool { return slices.Contains(p.Challenges, c) }

// ProgressOn returns what has been achieved on a level.
func (s *Settings) ProgressOn(level Level) Progress { return s.Progress[level.key()] }

// Achieve adds a win's challenges and haul to a level's progress. Save afterwards.
func (s *Settings) Achieve(level Level, win Progress) { s.addProgress(level.key(), win) }

func (s *Settings) addProgress(key string, more Progress) {
	if len(more.Challenges) == 0 && more.Haul == 0 {
		return
	}
	if s.Progress == nil {
		s.Progress = map[string]Progress{}
	}
	all := slices.Concat(s.Progress[key].Challenges, more.Challenges)
	slices.Sort(all)
	s.Progress[key] = Progress{slices.Compact(all), max(s.Progress[key].Haul, more.Haul)}
}
