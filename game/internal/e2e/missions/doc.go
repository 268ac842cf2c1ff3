// Package missions holds the tests that play the built-in levels, and no other code.
//
// The solver finds each win. A file in testdata gives a mission's routes, one to a line, as a name
// and the few hints that tell it from the others, so a route outlives changes to the guards.
// When one fails, try it with tiptoe -solve LEVEL -via HINTS.
//
// The first two routes of each mission are always solved, and the rest with go test -every-route.
package missions
