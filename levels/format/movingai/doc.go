// Package movingai reads the grid maps (.map) and route problems (.scen) of
// the Moving AI Lab's pathfinding benchmarks.
//
// To search a map, load it with [ReadMap]: a [Map] says which cells can be
// walked. To check or time the search, load its problems with [ReadScenario].
// [ParseMap] and [ParseScenario] do the same for bytes already in memory.
package movingai
