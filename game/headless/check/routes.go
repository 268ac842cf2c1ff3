package check

import (
	"image/color"

	"tiptoe/ai/geom"
)

var routeInk = color.RGBA{90, 255, 220, 255}

// drawRoutes draws runs of the player, each a place for every tick. A dot marks a wait, and grows with it.
func (p picture) drawRoutes(routes [][]geom.Vec) {
	const stride, shortestWait = 0.5, 90
	width, opacity := max(float32(p.tile)/12, 1), geom.Clamp(1.6/geom.Sqrt(float32(len(routes)+1)), 0.2, 0.95)
	for _, route := range routes {
		last := 0
		for tick, place := range route {
			if place.Dist(route[last]) < stride && tick < len(route)-1 {
				continue
			}
			from := p.pixel(route[last])
			if waited := float32(tick - last); waited > shortestWait {
				p.stroke(from, from, geom.Mul(width, min(1.5+geom.Sqrt(waited/shortestWait), 6)), routeInk, opacity)
			}
			p.stroke(from, p.pixel(place), width, routeInk, opacity)
			last = tick
		}
	}
}
