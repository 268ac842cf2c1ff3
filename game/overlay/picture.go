package overlay

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/render"
)

// picture keeps the panels as last painted. Most frames only copy it, which
// costs a fraction of drawing their widgets.
type picture struct {
	image *ebiten.Image
	// stamp is the sheets' when it was painted, and stirred says that the mouse has been at a panel since.
	stamp   int
	stirred bool
	// batch gathers the icons, to be drawn together.
	batch render.Batch

	cursor image.Point
	// resting counts the updates since the cursor moved or pressed.
	resting int
}

func (p *picture) release() {
	if p.image != nil {
		p.image.Deallocate()
		p.image = nil
	}
}

func (p *panels) watchCursor() {
	const settling = 3
	cursor := image.Pt(ebiten.CursorPosition())
	if p.resting++; cursor != p.cursor || ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		p.resting = 0
	}
	p.stirred = p.stirred || p.typing() || p.resting < settling && (p.screen.Covers(cursor) || p.screen.Covers(p.cursor))
	p.cursor = cursor
}

// drawPanels draws the panels and a tip: that of what the cursor rests on, or else the level's.
func (o *Overlay) drawPanels(screen *ebiten.Image, tip string) {
	const tipDelay = 20
	p := &o.panels
	if p.image == nil || p.stirred || p.stamp != p.kit.Stamp() {
		o.paintPanels()
	}
	for _, panel := range p.screen.Root.Children() {
		if w := panel.GetWidget(); w.IsVisible() {
			p.kit.Box(screen, w.Rect, ui.Deep, ui.Nothing) // Nothing may show through small text.
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(w.Rect.Min.X), float64(w.Rect.Min.Y))
			screen.DrawImage(p.image.SubImage(w.Rect).(*ebiten.Image), &options)
		}
	}
	if tip == "" && p.resting >= tipDelay {
		tip = p.kit.Tip
	}
	if tip != "" {
		p.kit.DrawTip(screen, tip, p.cursor)
	}
}

func (o *Overlay) paintPanels() {
	p := &o.panels
	if p.image == nil {
		p.image = ebiten.NewImageWithOptions(image.Rectangle{Max: p.window}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	p.stamp, p.stirred, p.kit.Tip = p.kit.Stamp(), false, ""
	for _, rule := range p.rules {
		rule()
	}
	p.image.Clear()
	p.screen.Draw(p.image)
	o.markTrack()
	p.batch.Flush(p.image)
	for _, tip := range p.tips {
		if w := tip.on.GetWidget(); p.cursor.In(w.Rect) && w.IsVisible() {
			p.kit.Tip = tip.text
		}
	}
}
