// Package resolvtest holds the tests of how the game uses resolv: that it
// decides sight, and that matches running at the same time share none of its state.
package resolvtest
