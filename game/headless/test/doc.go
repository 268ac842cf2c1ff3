// Package test runs behaviour tests: files that set a scene in a level, play
// it, and say what the guards should do. The format is in docs/testing.md.
//
// A file is read once. For each seed its names are bound to a fresh match,
// which is then driven by controls and commands alone. A seed that fails is run
// a second time, to record it and to look into the guard concerned.
package test
