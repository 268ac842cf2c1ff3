package world

import "tiptoe/ai/geom"

// Reader is a world that can only be looked at. [World] documents each method.
type Reader interface {
	Size() (width, height int)
	Version() uint64
	Tile(c geom.Cell) Tile
	Walkable(c geom.Cell) bool
	IsOpen(c geom.Cell) bool
	Ambient() float32
	Light(p geom.Vec) float32
	Lamp(id LampID) Lamp
	LampsIn(area geom.Rect, dst []LampID) []LampID
	Carried() []Lamp
	Cast(from, direction geom.Vec, reach float32) float32
	Outline(eye geom.Vec, boundary, dst []geom.Vec) []geom.Vec
	NewSoundField() *SoundField
}
