// Package peers benchmarks other libraries on Tiptoe's workloads. It is a module
// of its own so that they stay out of the game's go.mod.
package peers
