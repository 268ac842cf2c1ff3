// Package terrain draws floors, walls, and the light and sight cones on them.
//
// The map is kept as a picture of one texel a tile, which a shader turns into
// the ground in a single pass. So a frame costs the same for any map at any
// zoom. Make a [Ground] for a world and call [Ground.Draw] every frame;
// [Ground.DrawMinimap] draws the same map small.
package terrain
