// Package route finds optimal routes on a grid of cells.
package route
