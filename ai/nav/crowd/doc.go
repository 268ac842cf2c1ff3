// Package crowd moves round bodies along straight legs, apart from one another
// and out of walls. It knows nothing of routes or facts; package nav adds those.
//
// # Moving bodies
//
// [Crowd.Add] a body, set its pace with [Crowd.SetPace], give it a leg with
// [Crowd.Walk], and call [Crowd.Step] every tick. The step's [Events] say who
// needs another leg or a [Crowd.Stand]. [Crowd.Near] finds bodies.
//
// # What a step costs
//
// Every walker moves in every step, but it decides only now and then: a decision
// is a velocity and the number of ticks for which it is safe. In between, a
// walker costs one addition. A body that stands costs nothing.
//
// A step has two halves: every body that is due decides, and then all move. With
// [Crowd.SetPool], a large crowd does each on several cores, and with [Crowd.Begin]
// most of the first beside the rest of the tick.
//
// # Who gives way
//
// Walkers sidestep what they would hit. In a queue the one behind waits. One who
// is held up by anybody else squeezes by in as little as half the room, and one
// who stands steps aside and comes back. A walker whose whole queue has stopped
// needs less and less room, down to none, so no arrangement can deadlock.
package crowd
