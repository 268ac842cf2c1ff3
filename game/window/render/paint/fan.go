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
	apex, eye := m.Len(), cam.ToScreen(fan.Eye)
	m.Vertex(eye, geom.Vec{}, ink)
	for _, p := range fan.Outline {
		offset := p.Sub(fan.Eye)
		m.Vertex(eye.Add(offset.Scale(cam.Zoom)), offset.Unrotate(fan.Frame), ink)
	}
	if fan.Smooth {
		m.joinSmoothly(cam, fan, apex, Ink{Custom: ink.Custom})
		return
	}
	for i, previous := apex+1, m.Len()-1; i < m.Len(); i, previous = i+1, i {
		m.Triangle(apex, previous, i)
	}
}

// joinSmoothly gives each edge of a shadow a fringe. It also keeps triangles
// from meeting halfway along such an edge, where stray pixels would be drawn twice.
func (m *Mesh) joinSmoothly(cam Camera, fan Fan, apex int, faded Ink) {
	count := len(fan.Outline)
	vertex := func(i int) int { return apex + 1 + (i+count)%count }
	var area float32
	for i := range count {
		area += fan.offset(i).Cross(fan.offset(i + 1))
	}
	fringe := -1.2 / cam.Zoom
	if area < 0 {
		fringe = -fringe
	}
	for i := range count {
		if fan.slope(i) != 0 {
			out := fan.offset(i + 1).Sub(fan.offset(i)).Unit().Perp().Scale(fringe)
			for _, offset := range [...]geom.Vec{fan.offset(i).Add(out), fan.offset(i + 1).Add(out)} {
				m.Vertex(cam.ToScreen(fan.Eye.Add(offset)), offset.Unrotate(fan.Frame), &faded)
			}
			m.quad(vertex(i), m.Len()-2, m.Len()-1, vertex(i+1))
			continue
		}
		left, right := vertex(i), vertex(i+1)
		if fan.slope(i-1) > 0 {
			left = vertex(i - 1)
			m.Triangle(left, vertex(i), right)
		}
		if fan.slope(i+1) < 0 {
			right = vertex(i + 2)
			m.Triangle(left, vertex(i+1), right)
		}
		m.Triangle(apex, left, right)
	}
}

func (f *Fan) offset(i int) geom.Vec { return f.Outline[(i+len(f.Outline))%len(f.Outline)].Sub(f.Eye) }

// slope is positive if the edge from a corner runs straight away from the eye,
// as a shadow's does, negative if it runs straight toward it, and otherwise zero.
func (f *Fan) slope(i int) float32 {
	const miss = 0.004 // In tiles.
	from, to := f.offset(i), f.offset(i+1)
	if cross := from.Cross(to); cross*cross > miss*miss*from.DistSq(to) || from.Dot(to) < 0 {
		return 0
	}
	return to.LenSq() - from.LenSq()
}
