package panel

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/game/ui"
)

// Screen is a [ui.Screen] with tooltips that keeps its image. Most frames only copy
// that, which costs a fraction of drawing the widgets.
type Screen struct {
	*ui.Screen
	kit   *Kit
	size  image.Point
	image ui.Buffer
	// painted is the kit's version when the image was painted, and dirty says that the user has been at a panel since.
	painted int
	dirty   bool

	cursor image.Point
	// resting counts the updates since the cursor moved or pressed.
	resting int
}

// NewScreen returns a screen of the kit's panels, of a size in pixels.
func (k *Kit) NewScreen(size image.Point, panels ...ui.Widget) *Screen {
	return &Screen{Screen: k.Screen(panels...), kit: k, size: size}
}

// Refresh is [Kit.Refresh].
func (s *Screen) Refresh() { s.kit.Refresh() }

// Repaint has the next drawing paint the panels again, without asking lists and plots for new content.
func (s *Screen) Repaint() { s.dirty = true }

// Update lets the widgets see the mouse and typed text.
func (s *Screen) Update() {
	const settling = 3 // ebitenui takes that many updates to show a click.
	s.kit.updates++
	s.Screen.Update()
	pointer := ui.CurrentPointer()
	cursor, down := pointer.At, pointer.Down[ebiten.MouseButtonLeft]
	// A clicked button keeps no focus: the keys belong to the player.
	if !s.Typing() || inpututil.IsKeyJustPressed(ebiten.KeyEscape) || pointer.Pressed[ebiten.MouseButtonLeft] && !s.Covers(cursor) {
		s.StopTyping()
	}
	if s.resting++; cursor != s.cursor || down {
		s.resting = 0
	}
	s.dirty = s.dirty || s.Typing() || s.resting < settling && (s.Covers(cursor) || s.Covers(s.cursor))
	s.cursor = cursor
}

// Draw draws the panels and a tooltip: the one given, or else that of what the cursor rests on.
func (s *Screen) Draw(dst *ebiten.Image, tip string) {
	const tipDelay = 20
	// The version changes whenever a widget of either phase is due.
	if version := s.kit.updates/(Period/2) + s.kit.refreshes; s.image.Image == nil || s.dirty || s.painted != version {
		s.painted, s.dirty = version, false
		s.paint()
	}
	for _, panel := range s.Root.Children() {
		if w := panel.GetWidget(); w.IsVisible() {
			s.kit.Box(dst, w.Rect, ui.Deep, ui.Nothing) // Nothing may show through small text.
			ui.DrawAt(dst, s.image.SubImage(w.Rect).(*ebiten.Image), w.Rect.Min)
		}
	}
	if tip == "" && s.resting >= tipDelay {
		tip = s.kit.tip
	}
	if tip != "" {
		s.kit.drawTip(dst, tip, s.cursor)
	}
}

func (s *Screen) paint() {
	s.image.Fit(s.size, &ebiten.NewImageOptions{Unmanaged: true})
	s.kit.tip, s.kit.relayout = "", false
	for _, rule := range s.kit.rules {
		rule()
	}
	if s.kit.relayout {
		s.Root.RequestRelayout()
	}
	s.image.Clear()
	s.Screen.Draw(s.image.Image)
}

// Release ends any typing and frees the images, which are painted again when they are next drawn.
func (s *Screen) Release() {
	s.StopTyping()
	for _, cache := range s.kit.caches {
		cache.image.Release()
	}
	s.image.Release()
}
