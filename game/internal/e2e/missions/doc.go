// Package missions holds the tests that play the built-in levels, and no other code.
//
// A test gives a route as steps such as "sneak to a tile" and "put out the
// lamp". A search finds how long to wait before each, as a player with
// quicksave would, so a route outlives small changes to the guards' timing.
// When it fails, it names the step that it could not get past and who was in the way.
package missions
