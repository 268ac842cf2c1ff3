package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

// notice is a message at the top of the window.
type notice struct {
	text   string
	accent ui.Color
	left   int // Updates until it goes.
}

// notices shows one standing message, and under it the latest passing ones.
type notices struct {
	standing notice
	passing  []notice
	// wrapped keeps the lines of the last frame's messages.
	wrapped map[wrapping][]string
}

type wrapping struct {
	text  string
	scale float32
}

const (
	mostNotices = 4
	noticeFade  = 20 // Updates.
)

func (n *notices) say(text string)  { n.add(text, ui.Lamp, 90) }
func (n *notices) warn(text string) { n.add(text, ui.Caution, 240) }

// report shows an error, if there is one.
func (n *notices) report(err error) {
	if err != nil {
		n.add(ui.Capitalize(err.Error()), ui.Danger, 360)
	}
}

// add shows a message, unless it is empty.
func (n *notices) add(text string, accent ui.Color, updates int) {
	if text == "" {
		return
	}
	n.passing = slices.DeleteFunc(n.passing, func(old notice) bool { return old.text == text })
	n.passing = append(n.passing, notice{text, accent, updates + 2*min(len(text), 200)})
	n.passing = n.passing[max(0, len(n.passing)-mostNotices):]
}

func (n *notices) update() {
	for i := range n.passing {
		n.passing[i].left--
	}
	n.passing = slices.DeleteFunc(n.passing, func(old notice) bool { return old.left <= 0 })
}

// draw leaves room for the HUD and the overlay's top bar, unless a menu has replaced them.
func (n *notices) draw(screen *ebiten.Image, t *ui.Theme, overMenu bool) {
	top := t.Px(68)
	if overMenu {
		top = t.Px(8)
	}
	if len(n.wrapped) > 4*mostNotices || n.wrapped == nil {
		n.wrapped = map[wrapping][]string{}
	}
	if n.standing.text != "" && (!overMenu || n.standing.accent == ui.Danger) {
		top = n.drawOne(screen, t, n.standing, top, 1)
	}
	for _, passing := range n.passing {
		top = n.drawOne(screen, t, passing, top, min(1, float32(passing.left)/noticeFade))
	}
}

// drawOne returns where the next message goes.
func (n *notices) drawOne(screen *ebiten.Image, t *ui.Theme, message notice, top int, opacity float32) int {
	pen, key := t.Small.In(ui.Paper.Fade(opacity)), wrapping{message.text, t.Scale}
	if n.wrapped[key] == nil {
		n.wrapped[key] = pen.Wrap(message.text, t.Px(520), 8)
	}
	lines, width := n.wrapped[key], 0
	for _, line := range lines {
		width = max(width, pen.Width(line))
	}
	words := image.Rect(0, 0, width, len(lines)*pen.Height()).Add(image.Pt((screen.Bounds().Dx()-width)/2, top+t.Px(7)))
	card := image.Rectangle{words.Min.Sub(image.Pt(t.Px(16), t.Px(7))), words.Max.Add(image.Pt(t.Px(16), t.Px(7)))}
	t.FadedBox(screen, card, ui.Deep.Mix(message.accent, 0.1), ui.Deep.Mix(message.accent, 0.7), opacity)
	pen.DrawLines(screen, lines, words)
	return card.Max.Y + t.Px(6)
}
