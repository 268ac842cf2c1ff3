// Package hud draws what the player is told: speech, prompts, markers for
// threats off screen, and the panels at the screen's edges.
//
// Keep one [Display], and call [Display.Draw] after the match is drawn.
// Lengths in this package are in points, of which [Options.Scale] gives the size in pixels.
package hud
