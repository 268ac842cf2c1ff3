// Package actor holds what the match and its guards both touch: the player,
// the guards' bodies, the things on the floor, doors, the alarm, and the cues
// that tell the picture and the sound what just happened.
package actor
