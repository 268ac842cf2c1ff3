// Package soak holds the test that plays random input and sandbox edits for a
// long time. A short run is part of the tests, and "make soak" runs ten simulated hours.
package soak
