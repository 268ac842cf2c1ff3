// Package paint draws crisp shapes at any scale, in few calls.
//
//   - To go between tiles and pixels, use a [Camera].
//   - To draw lines, discs, rings, boxes and polygons in pixels, fill a [Batch] and flush it.
//   - To feed a shader of your own, fill a [Mesh].
//
// Edges are computed for each pixel from the distance to the shape, so there
// are no sprites to blur and no size is special.
package paint
