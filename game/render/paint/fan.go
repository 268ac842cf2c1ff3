package paint

import "tiptoe/ai/geom"

// Fan is an area that is all in sight of one place, such as a lamp's pool or a sight cone.
type Fan struct {
	Eye geom.Vec
	// Outline is its edge in tiles, in either winding.
	Outline []geom.Vec
	// Frame turns a point's offset from Eye into the shader's source position:
	// its direction becomes the x axis, and its length is the scale.
	Frame geom.Vec
	// Smooth anti-aliases the edges of shadows.
	Smooth bool
}

// Fan adds a fan as the camera sees it.
func (m *Mesh) Fan(cam Camera, fan Fan, ink *Ink) {
	apex, count := m.Len(), len(fan.Outline)
	add := func(offset geom.Vec, ink *Ink) {
		m.Vertex(cam.ToScreen(fan.Eye.Add(offset)), offset.Unrotate(fan.Frame), ink)
	}
	add(geom.Vec{}, ink)
	var area float32
	for i, p := range fan.Outline {
		next := i + 1
		if next == count {
			next = 0
		}
		add(p.Sub(fan.Eye), ink)
		m.Triangle(apex, apex+1+i, apex+1+next)
		area += p.Sub(fan.Eye).Cross(fan.Outline[next].Sub(fan.Eye))
	}
	if !fan.Smooth {
		return
	}
	pixel, faded := -1.2/cam.Zoom, Ink{Custom: ink.Custom}
	if area < 0 {
		pixel = -pixel
	}
	for i, p := range fan.Outline {
		next := (i + 1) % count
		from, to := p.Sub(fan.Eye), fan.Outline[next].Sub(fan.Eye)
		// A shadow's edge points at the eye.
		if along := to.Sub(from).Unit(); geom.Abs(along.Cross(from)) < 0.02 {
			out := along.Perp().Scale(pixel)
			add(from.Add(out), &faded)
			add(to.Add(out), &faded)
			m.Quad(apex+1+i, m.Len()-2, m.Len()-1, apex+1+next)
		}
	}
}
