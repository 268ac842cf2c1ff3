package paint

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// Mesh gathers triangles for one call of a shader, and keeps its memory between frames.
type Mesh struct {
	// Options holds the shader's images, uniforms and blending.
	Options ebiten.DrawTrianglesShaderOptions

	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
}

// Ink is what the corners of a shape share: a premultiplied colour, and four
// numbers whose meaning is the shader's.
type Ink struct{ Color, Custom [4]float32 }

// inkOf returns the ink of a colour.
func inkOf(c ui.Color) Ink {
	alpha := float32(c&0xff) * (1.0 / 255)
	k := alpha * (1.0 / 255)
	return Ink{Color: [4]float32{float32(c>>24) * k, float32(c>>16&0xff) * k, float32(c>>8&0xff) * k, alpha}}
}

// Len returns the number of vertices waiting to be drawn, which is also the index of the next.
func (m *Mesh) Len() int { return len(m.vertices) }

// Vertex adds a corner at a pixel, where the shader is given the source position src.
func (m *Mesh) Vertex(at, src geom.Vec, ink *Ink) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: at.X, DstY: at.Y, SrcX: src.X, SrcY: src.Y,
		ColorR: ink.Color[0], ColorG: ink.Color[1], ColorB: ink.Color[2], ColorA: ink.Color[3],
		Custom0: ink.Custom[0], Custom1: ink.Custom[1], Custom2: ink.Custom[2], Custom3: ink.Custom[3],
	})
}

// Triangle joins three vertices by their indices.
func (m *Mesh) Triangle(a, b, c int) {
	m.indices = append(m.indices, uint32(a), uint32(b), uint32(c))
}

// quad joins four vertices, given in order round the edge.
func (m *Mesh) quad(a, b, c, d int) {
	m.indices = append(m.indices, uint32(a), uint32(b), uint32(c), uint32(a), uint32(c), uint32(d))
}

// Rect adds the pixels of at, over which the source position runs through src.
func (m *Mesh) Rect(at, src geom.Rect, ink *Ink) {
	first := m.Len()
	m.Vertex(at.Min, src.Min, ink)
	m.Vertex(geom.V(at.Max.X, at.Min.Y), geom.V(src.Max.X, src.Min.Y), ink)
	m.Vertex(at.Max, src.Max, ink)
	m.Vertex(geom.V(at.Min.X, at.Max.Y), geom.V(src.Min.X, src.Max.Y), ink)
	m.quad(first, first+1, first+2, first+3)
}

// Flush draws the triangles and empties the mesh. The parts of the shader's
// source are compiled on the first call, and must be the same in all.
func (m *Mesh) Flush(dst *ebiten.Image, source ...string) {
	if m.shader == nil {
		shader, err := ebiten.NewShader([]byte(strings.Join(source, "")))
		if err != nil {
			panic("paint: a built-in shader does not compile: " + err.Error())
		}
		m.shader = shader
	}
	if len(m.indices) > 0 {
		dst.DrawTrianglesShader32(m.vertices, m.indices, m.shader, &m.Options)
	}
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}
