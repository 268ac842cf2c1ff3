// Package tool holds what the thief can do besides moving, each in a file of its own.
package tool

import (
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

// Tool is one of the thief's actions.
type Tool interface {
	// Act runs at the start of every tick. Once the run is over, the controls are empty.
	Act(thief.Controls)
	// Offer adds to the prompts what its control would do now.
	Offer(*view.Prompts)
}
