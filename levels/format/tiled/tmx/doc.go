// Package tmx reads the orthogonal maps of the Tiled editor, in XML or JSON,
// with their tilesets and templates. It knows nothing of what they mean to a game.
//
// # Read a map
//
// [Parse] returns a [Map] with everything resolved: groups are flattened,
// templates and the defaults of its project's classes applied,
// and places given in tiles from the map's top left.
//
// # Find the walls
//
// [Map.EachCell] visits the tiles of the tile layers, and [Map.Cover] finds the
// cells under a [Shape] of one of the map's Objects. [Map.Fill] and
// [Map.CloseGaps] find the cells that stand for it as an obstacle.
//
// # Draw it
//
// [Map.Picture] loads the images, and [Picture.Draw] paints any part of the map.
package tmx
