// Package effect keeps a match's cues on screen for a moment after their tick:
// noise rings, shots, coins in flight, sparks and speech.
//
// Give a [Set] each tick's cues with [Set.Add], and call [Set.Draw] every
// frame. Effects age by the match's clock, so they stop when it is paused.
package effect
