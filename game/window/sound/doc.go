// Package sound plays what happens in a match. Every effect is synthesised.
//
// [Open] a mixer once, hand it each tick's cues with [Mixer.Play], and call
// [Mixer.Update] every frame for the ambience and the alarm. Without a sound
// device all of these do nothing.
package sound
