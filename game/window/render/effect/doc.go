// Package effect keeps a match's cues on screen for a moment after their tick:
// noise rings, shots, coins in flight, sparks and speech.
//
// Give a [Stage] each tick's cues with [Stage.Add], and call [Stage.Draw] every
// frame. Effects age by the match's clock, so they stop when it is paused.
package effect
