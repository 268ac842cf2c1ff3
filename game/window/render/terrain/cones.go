package terrain

import (
	_ "embed" // For the shader.

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/paint"
	"tiptoe/sense"
)

//go:embed cone.kage
var coneShader string

// AddCone has the next Draw show what an eye sees: its cone, cut down to an
// outline. Cones of one colour merge where they overlap, so that a crowd's do
// not add up to a sheet that hides the floor. A strength below 1 makes it faint.
func (g *Ground) AddCone(cam paint.Camera, eye pose.Pose, cone *sense.Cone, outline []geom.Vec, mood view.Mood, strength float32) {
	arc := cone.Outline()
	if len(arc) == 0 {
		return
	}
	var side geom.Vec
	if cone.HalfAngle() < 180 {
		side = arc[len(arc)-1].Unit()
	}
	line := max(cam.Zoom/60, 0.8)
	ink := paint.Ink{Custom: [4]float32{side.X, side.Y, cone.Range() * cam.Zoom / line, view.NearZone}}
	channel := [...]int{view.Calm: 1, view.Suspicious: 2, view.Searching: 2, view.Alert: 3}[mood]
	ink.Color[channel] = strength
	g.cones.Fan(cam, paint.Fan{Eye: eye.Place, Outline: outline, Frame: eye.Facing.Scale(1 / cone.Range()), Smooth: cam.Zoom > 20}, &ink)
}

func (g *Ground) drawCones() {
	g.cones.Options.Blend = ebiten.BlendLighter
	g.cones.Options.Blend.BlendOperationRGB = ebiten.BlendOperationMax
	g.cones.Options.Blend.BlendOperationAlpha = ebiten.BlendOperationMax
	g.cones.Flush(g.sight.Image, coneShader)
}
