// Package portable holds the tests that the simulation gives the same run on every platform.
package portable
