package terrain

import (
	_ "embed" // For the shader.
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/window/render/paint"
	"tiptoe/world"
)

//go:embed lamp.kage
var lampShader string

// pool is the area that a lamp lights, with all that it depends on.
type pool struct {
	lamp    world.Lamp
	version uint64
	doors   []doorState
	outline []geom.Vec
}

type doorState struct {
	cell geom.Cell
	open bool
}

// lamplight adds up the light of lamps in the red of a picture.
type lamplight struct {
	mesh  paint.Mesh
	ids   []world.LampID
	pools map[world.LampID]*pool
	// moving serves each carried lamp in turn.
	moving pool
}

func (l *lamplight) draw(dst *ebiten.Image, w world.Reader, cam paint.Camera) {
	if l.mesh.Options.Images[0] == nil {
		l.mesh.Options.Images[0], l.mesh.Options.Blend = newFalloff(), ebiten.BlendLighter
	}
	l.ids = w.LampsIn(cam.View(), l.ids[:0])
	for _, id := range l.ids {
		lamp := w.Lamp(id)
		if !lamp.Lit || lamp.Radius <= 0 {
			continue
		}
		if l.pools[id] == nil {
			l.pools[id] = &pool{}
		}
		l.add(l.pools[id], w, cam, lamp)
	}
	for _, lamp := range w.Carried() {
		if cam.View().Grow(lamp.Radius).Contains(lamp.Place) {
			l.add(&l.moving, w, cam, lamp)
		}
	}
	l.mesh.Flush(dst, lampShader)
}

func (l *lamplight) add(p *pool, w world.Reader, cam paint.Camera, lamp world.Lamp) {
	p.update(w, lamp)
	l.mesh.Fan(cam, paint.Fan{Eye: lamp.Place, Outline: p.outline, Frame: geom.V(1/lamp.Radius, 0), Smooth: cam.Zoom > 14}, &paint.Ink{Color: [4]float32{1}})
}

// newFalloff tabulates the guards' own measure of a lamp, by the square of the distance.
func newFalloff() *ebiten.Image {
	const steps = 1024
	table := image.NewGray(image.Rect(0, 0, steps, 1))
	for i := range table.Pix {
		table.Pix[i] = uint8(255*world.Falloff(geom.Sqrt((float32(i)+0.5)/steps), 1) + 0.5)
	}
	return ebiten.NewImageFromImage(table)
}

// update traces the outline again if the lamp, the tiles or a door within reach changed.
func (p *pool) update(w world.Reader, lamp world.Lamp) {
	stale := p.lamp != lamp || p.version != w.Version()
	if stale {
		p.lamp, p.version, p.doors = lamp, w.Version(), p.doors[:0]
		for c := range Cells(w, geom.Rect{Min: lamp.Place, Max: lamp.Place}.Grow(lamp.Radius)) {
			if w.Tile(c) == world.Door {
				p.doors = append(p.doors, doorState{cell: c})
			}
		}
	}
	for i, door := range p.doors {
		if w.IsOpen(door.cell) != door.open {
			p.doors[i].open, stale = !door.open, true
		}
	}
	if stale {
		// An octagon round the circle: the falloff is zero in its corners.
		var boundary [8]geom.Vec
		for i := range boundary {
			boundary[i] = lamp.Place.Add(paint.Heading(45 * float32(i)).Scale(lamp.Radius * 1.083))
		}
		p.outline = w.Outline(lamp.Place, boundary[:], p.outline[:0])
	}
}

// Cells yields the cells of the map that an area touches, row by row.
func Cells(w world.Reader, area geom.Rect) iter.Seq[geom.Cell] {
	return func(yield func(geom.Cell) bool) {
		width, height := w.Size()
		span := blocks(area, geom.V(1, 1), width, height)
		for y := span.Min.Y; y < span.Max.Y; y++ {
			for x := span.Min.X; x < span.Max.X; x++ {
				if !yield(geom.C(x, y)) {
					return
				}
			}
		}
	}
}
