// Package plan finds the player a way through space and time, past guards who are taken to carry on as if nobody were there.
//
// A [Forecast] runs the real match on without the player and keeps what the guards will see. A [Planner]
// searches that for a [Route]. A route is only a good guess: whoever follows it must check it in the match.
package plan
