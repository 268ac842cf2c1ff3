// Package geom holds the points, directions and grid cells that the other
// packages share. Lengths are in tiles, y points down, and angles are degrees
// clockwise from east.
//
// Every result is the same on every platform. Some compilers fuse a*b+c into
// one instruction that rounds differently, so code that must repeat multiplies
// with [Mul] or the methods of [Vec], and turns angles into directions with
// [Heading] rather than the math package.
package geom
