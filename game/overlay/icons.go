package overlay

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
)

// icon is a picture of convex polygons, in points round a button's middle.
type icon [][]geom.Vec

func bar(left, right float32) []geom.Vec {
	return []geom.Vec{{X: left, Y: -5}, {X: right, Y: -5}, {X: right, Y: 5}, {X: left, Y: 5}}
}

func arrow(base, tip float32) []geom.Vec {
	return []geom.Vec{{X: base, Y: -5.5}, {X: tip}, {X: base, Y: 5.5}}
}

func stepIcon() icon     { return icon{arrow(-5, 2), bar(3, 5)} }
func stepBackIcon() icon { return icon{arrow(5, -2), bar(-5, -3)} }
func slowerIcon() icon   { return icon{arrow(0, -6), arrow(6, 0)} }
func fasterIcon() icon   { return icon{arrow(-6, 0), arrow(0, 6)} }

func closeIcon() icon {
	return icon{
		{{X: -4.5, Y: -3.5}, {X: -3.5, Y: -4.5}, {X: 4.5, Y: 3.5}, {X: 3.5, Y: 4.5}},
		{{X: 4.5, Y: -3.5}, {X: 3.5, Y: -4.5}, {X: -4.5, Y: 3.5}, {X: -3.5, Y: 4.5}},
	}
}

func (o *Overlay) pauseIcon() icon {
	if o.host.Clock.Paused {
		return icon{arrow(-3.5, 5.5)}
	}
	return icon{bar(-4, -1), bar(1, 4)}
}

func (o *Overlay) iconButton(shape func() icon, press func()) *ui.Control {
	k := o.panels.kit
	return k.Control(28, 22, func(_ *ebiten.Image, area image.Rectangle) {
		box := sheet.RectOf(area)
		for _, corners := range shape() {
			for i := range corners {
				corners[i] = box.Min.Lerp(box.Max, 0.5).Add(corners[i].Scale(k.Scale))
			}
			o.panels.batch.Polygon(corners, ui.Paper)
		}
	}, press)
}
