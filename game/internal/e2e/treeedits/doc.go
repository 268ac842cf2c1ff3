// Package treeedits tests the tree editor on every tree that comes with the game.
package treeedits
