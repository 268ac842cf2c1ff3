package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// Icon is a picture of convex polygons, in points round its middle.
type Icon [][]geom.Vec

// The icons.
var (
	PlayIcon     = Icon{arrow(-3.5, 5.5)}
	PauseIcon    = Icon{bar(-4, -1), bar(1, 4)}
	StepIcon     = Icon{arrow(-5, 2), bar(3, 5)}
	StepBackIcon = Icon{arrow(5, -2), bar(-5, -3)}
	SlowerIcon   = Icon{arrow(0, -6), arrow(6, 0)}
	FasterIcon   = Icon{arrow(-6, 0), arrow(0, 6)}
	CloseIcon    = Icon{
		{{X: -4.5, Y: -3.5}, {X: -3.5, Y: -4.5}, {X: 4.5, Y: 3.5}, {X: 3.5, Y: 4.5}},
		{{X: 4.5, Y: -3.5}, {X: 3.5, Y: -4.5}, {X: -4.5, Y: 3.5}, {X: -3.5, Y: 4.5}},
	}
)

func bar(left, right float32) []geom.Vec {
	return []geom.Vec{{X: left, Y: -5}, {X: right, Y: -5}, {X: right, Y: 5}, {X: left, Y: 5}}
}

func arrow(base, tip float32) []geom.Vec {
	return []geom.Vec{{X: base, Y: -5.5}, {X: tip}, {X: base, Y: 5.5}}
}

// Icon returns a button that shows an icon.
func (k *Kit) Icon(icon Icon, press func()) *ui.Control {
	half := k.Px(8)
	picture := ebiten.NewImage(2*half, 2*half)
	for _, polygon := range icon {
		var corners []geom.Vec
		for _, corner := range polygon {
			corners = append(corners, corner.Scale(k.Scale).Add(geom.V(float32(half), float32(half))))
		}
		k.batch.Polygon(corners, ui.Paper)
	}
	k.batch.Flush(picture)
	return k.IconButton(picture, press)
}
