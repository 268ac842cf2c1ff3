package core

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
)

// Alert is how much the place suspects. It only rises, and every guard knows it.
type Alert struct {
	// Level is the shared fact.
	Level *fact.Shared[view.AlertLevel]
	cues  *Cues
}

// Raise takes it up to a level, unless it is there already.
func (a Alert) Raise(level view.AlertLevel, by fact.ID) {
	if level = min(level, view.Lockdown); level > a.Level.Peek() {
		a.Level.Set(level)
		a.cues.Add(view.Cue{Kind: view.AlertRaised, Who: by, Text: level.Warning()})
	}
}
