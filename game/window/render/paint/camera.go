package paint

import "tiptoe/ai/geom"

// Camera is the one transform between tiles and screen pixels, for drawing and for picking.
type Camera struct {
	// Center is the place in the middle of the screen.
	Center geom.Vec
	// Zoom is the size of a tile in pixels. It must be above zero.
	Zoom float32
	// Width and Height are the screen's size in pixels.
	Width, Height int
}

// ToScreen returns the pixel at which a place is drawn.
func (c Camera) ToScreen(place geom.Vec) geom.Vec {
	return place.Sub(c.Center).Scale(c.Zoom).Add(c.middle())
}

// ToWorld returns the place that is drawn at a pixel.
func (c Camera) ToWorld(pixel geom.Vec) geom.Vec {
	return pixel.Sub(c.middle()).Scale(1 / c.Zoom).Add(c.Center)
}

// RectToScreen returns the pixels at which an area is drawn.
func (c Camera) RectToScreen(area geom.Rect) geom.Rect {
	return geom.Rect{Min: c.ToScreen(area.Min), Max: c.ToScreen(area.Max)}
}

// View returns the part of the world that the screen shows.
func (c Camera) View() geom.Rect {
	return geom.Rect{Min: c.ToWorld(geom.Vec{}), Max: c.ToWorld(c.Screen().Max)}
}

// Screen returns the screen's area in pixels.
func (c Camera) Screen() geom.Rect {
	return geom.Rect{Max: geom.V(float32(c.Width), float32(c.Height))}
}

func (c Camera) middle() geom.Vec { return geom.V(float32(c.Width)/2, float32(c.Height)/2) }
