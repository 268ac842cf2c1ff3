// Package notice shows messages at the top of the window.
package notice

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

// Notice is a message at the top of the window.
type Notice struct {
	Text   string
	Accent ui.Color
	left   int // Updates until it goes.
}

// Board shows one lasting message, and under it the latest toasts, which fade.
type Board struct {
	Status Notice
	toasts []Notice
}

const (
	maxToasts   = 4
	fadeUpdates = 20
)

// Info shows a brief toast.
func (b *Board) Info(text string) { b.add(text, ui.Lamp, 90) }

// Warn shows a toast for longer.
func (b *Board) Warn(text string) { b.add(text, ui.Caution, 240) }

// Error shows an error, if there is one.
func (b *Board) Error(err error) {
	if err != nil {
		b.add(ui.Capitalize(err.Error()), ui.Danger, 360)
	}
}

// add shows a message, unless it is empty.
func (b *Board) add(text string, accent ui.Color, updates int) {
	if text == "" {
		return
	}
	b.toasts = slices.DeleteFunc(b.toasts, func(old Notice) bool { return old.Text == text })
	b.toasts = append(b.toasts, Notice{text, accent, updates + 2*min(len(text), 200)})
	b.toasts = b.toasts[max(0, len(b.toasts)-maxToasts):]
}

// Update ages the toasts.
func (b *Board) Update() {
	for i := range b.toasts {
		b.toasts[i].left--
	}
	b.toasts = slices.DeleteFunc(b.toasts, func(old Notice) bool { return old.left <= 0 })
}

// Draw leaves room for the HUD and the overlay's top bar, unless a menu has replaced them.
func (b *Board) Draw(screen *ebiten.Image, t *ui.Theme, overMenu bool) {
	top := t.Px(68)
	if overMenu {
		top = t.Px(8)
	}
	if b.Status.Text != "" && (!overMenu || b.Status.Accent == ui.Danger) {
		top = b.Status.draw(screen, t, top, 1)
	}
	for _, toast := range b.toasts {
		top = toast.draw(screen, t, top, min(1, float32(toast.left)/fadeUpdates))
	}
}

// draw returns where the next message goes.
func (n Notice) draw(screen *ebiten.Image, t *ui.Theme, top int, opacity float32) int {
	pen := t.Small.In(ui.Paper.Fade(opacity))
	lines := t.Wrap(pen, n.Text, min(t.Px(520), screen.Bounds().Dx()-t.Px(48)), 12)
	words := image.Rectangle{Max: pen.Size(lines)}
	words = words.Add(image.Pt((screen.Bounds().Dx()-words.Dx())/2, top+t.Px(7)))
	card := image.Rectangle{words.Min.Sub(image.Pt(t.Px(16), t.Px(7))), words.Max.Add(image.Pt(t.Px(16), t.Px(7)))}
	t.FadedBox(screen, card, ui.Deep.Mix(n.Accent, 0.1), ui.Deep.Mix(n.Accent, 0.7), opacity)
	pen.DrawLines(screen, lines, words)
	return card.Max.Y + t.Px(6)
}
