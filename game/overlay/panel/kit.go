// Package panel has the overlay's widgets for data that keeps changing: a [List]
// of rows, a [Kit.Plot] for graphs, and the [Screen] that shows them.
//
// Laying out text costs far more than showing it. So a widget asks for its content
// ten times a second, keeps its image, and paints only what changed. ebitenui's
// own list has one column of fixed text, and costs time for every row, seen or not.
package panel

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Period is the number of updates from one refresh of a widget to its next.
const Period = 6

// Kit makes the widgets of one [Screen], and says when they refresh.
type Kit struct {
	*ui.Theme
	// SpareLines is how many more rows fit in the window than in one of 720 points.
	SpareLines int
	// Phase is the update of each period in which the widgets made next refresh.
	// Those of one phase show the same moment, and different phases spread the work.
	Phase int

	batch              paint.Batch
	updates, refreshes int
	caches             []*cachedImage
	// rules run before the panels are painted.
	rules []func()
	// relayout is set when a rule has shown or hidden a widget.
	relayout bool
	// tip belongs to what was under the cursor when they last were.
	tip string
}

// NewKit returns a kit for a window that is some pixels high.
func NewKit(theme *ui.Theme, windowHeight int) *Kit {
	const usualHeight, usualLines = 720, 34 // The tallest panel has that many rows in such a window.
	k := &Kit{Theme: theme}
	k.SpareLines = (windowHeight-k.Px(usualHeight-usualLines*RowHeight))/k.Px(RowHeight) - usualLines
	k.OnPress = k.Refresh
	return k
}

// Refresh makes every widget show the present at its next drawing, as after a click.
func (k *Kit) Refresh() { k.refreshes++ }

// BeforePaint has a function run each time before the panels are painted.
func (k *Kit) BeforePaint(rule func()) { k.rules = append(k.rules, rule) }

// WithTip gives a widget a tooltip, and returns it.
func (k *Kit) WithTip(w ui.Widget, tip string) ui.Widget {
	k.BeforePaint(func() {
		if ui.CurrentPointer().At.In(w.GetWidget().Rect) && w.GetWidget().IsVisible() {
			k.tip = tip
		}
	})
	return w
}

// ShownWhen hides a widget while shown returns false, and returns it. A hidden widget takes no room.
func (k *Kit) ShownWhen(shown func() bool, w ui.Widget) ui.Widget {
	k.BeforePaint(func() {
		visibility := widget.Visibility_Hide
		if shown() {
			visibility = widget.Visibility_Show
		}
		if visibility != w.GetWidget().GetVisibility() {
			w.GetWidget().SetVisibility(visibility)
			k.relayout = true
		}
	})
	return w
}

// Switch returns a toggle for a variable.
func (k *Kit) Switch(label string, value *bool) *ui.Control {
	return k.Toggle(label, func() bool { return *value }, func(on bool) { *value = on })
}

// Options returns a row of buttons that sets a variable to the index of one.
func (k *Kit) Options(chosen *int, names ...string) ui.Widget {
	return k.Tabs(names, func() int { return *chosen }, func(i int) { *chosen = i })
}

// cachedImage is a widget's image as last painted.
type cachedImage struct {
	kit                      *Kit
	image                    ui.Buffer
	phase, period, refreshes int
}

func (k *Kit) newCachedImage() *cachedImage {
	p := &cachedImage{kit: k, phase: k.Phase}
	k.caches = append(k.caches, p)
	return p
}

// show draws the image in an area, after calling refresh if it is due. A blank image has lost its content.
func (p *cachedImage) show(dst *ebiten.Image, area image.Rectangle, refresh func(blank bool)) {
	if area.Empty() {
		return
	}
	blank := p.image.Fit(area.Size(), nil)
	if period := (p.kit.updates + p.phase) / Period; blank || period != p.period || p.refreshes != p.kit.refreshes {
		p.period, p.refreshes = period, p.kit.refreshes
		refresh(blank)
	}
	ui.DrawAt(dst, p.image.Image, area.Min)
}

// RectOf converts an area of whole pixels.
func RectOf(area image.Rectangle) geom.Rect {
	return geom.Rect{Min: geom.V(float32(area.Min.X), float32(area.Min.Y)), Max: geom.V(float32(area.Max.X), float32(area.Max.Y))}
}
