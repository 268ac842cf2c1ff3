package overlay

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
)

// The layout, in points.
const (
	sideWidth, inspectorWidth, barHeight, margin = 312, 340, 38, 6
	// The tallest panel has usualLines of text in a window of usualHeight.
	usualHeight, usualLines = 720, 34
	// The panels shrink to fit a smaller window than this.
	leastWidth, leastHeight = 1000, 660
)

// tab is a page of the side panel.
type tab int

const (
	wakesTab tab = iota
	profileTab
	layersTab
	breakTab
	editTab
	// noTab leaves only the row of tabs.
	noTab
)

// panels holds the widgets, which are built again whenever the window changes.
type panels struct {
	fonts  ui.Fonts
	kit    *sheet.Kit
	screen *ui.Screen
	window image.Point
	tab    tab
	// spare is how many more lines fit in the window than in one of the usual height.
	spare int
	track ui.Widget
	// rules show, hide, enable and disable widgets before each drawing.
	rules []func()
	tips  []tip
	picture
}

type tip struct {
	on   ui.Widget
	text string
}

func (p *panels) typing() bool { return p.screen != nil && p.screen.Typing() }

// touch has the next frame show the present, as after a click.
func (p *panels) touch() {
	if p.kit != nil {
		p.kit.Touch()
	}
}

func (p *panels) release() {
	if p.screen != nil {
		p.kit.Release()
		p.picture.release()
		p.screen.StopTyping()
	}
}

// choose opens a tab, or folds the panel away if it is open already.
func (p *panels) choose(t tab) {
	if p.tab == t {
		t = noTab
	}
	p.tab = t
}

// tipped gives a widget a tip, and returns it.
func (p *panels) tipped(w ui.Widget, text string) ui.Widget {
	p.tips = append(p.tips, tip{w, text})
	return w
}

// shownWhen gives a widget a rule, and returns it.
func (p *panels) shownWhen(shown func() bool, w ui.Widget) ui.Widget {
	p.rules = append(p.rules, func() {
		if shown() != (w.GetWidget().GetVisibility() == widget.Visibility_Show) {
			ui.Show(w, shown())
			p.screen.Root.RequestRelayout()
		}
	})
	return w
}

func (p *panels) enabledWhen(enabled func() bool, c *ui.Control) *ui.Control {
	p.rules = append(p.rules, func() { c.SetEnabled(enabled()) })
	return c
}

// fit builds the panels for the window, unless they fit it already.
func (o *Overlay) fit(scale float32) {
	p, window := &o.panels, image.Pt(o.host.Camera.Width, o.host.Camera.Height)
	scale = max(0.25, min(scale, float32(window.X)/leastWidth, float32(window.Y)/leastHeight))
	if p.screen != nil && p.kit.Scale == scale && p.window == window {
		return
	}
	p.release()
	k := &sheet.Kit{Theme: ui.NewDenseTheme(&p.fonts, scale)}
	k.OnPress = k.Touch
	p.kit, p.window, p.rules, p.tips = k, window, nil, nil
	p.spare = (window.Y-k.Px(usualHeight-usualLines*sheet.RowHeight))/k.Px(sheet.RowHeight) - usualLines
	side := o.sidePanel()
	k.Phase = sheet.Period / 2
	p.screen = k.Screen(
		k.Anchor(side, ui.Start, ui.Start, margin),
		k.Anchor(p.shownWhen(func() bool { return o.inspector.dossier != nil }, o.inspectorPanel()), ui.End, ui.Start, margin),
		k.Anchor(o.timeBar(float32(window.X)/scale-2*margin), ui.Middle, ui.End, margin),
	)
}

func (o *Overlay) sidePanel() ui.Widget {
	p := &o.panels
	names := []string{"Wakes", "Profile", "Layers", "Break", "Edit"}
	panel := p.kit.Panel(sideWidth, p.kit.Tabs(names, func() int { return int(p.tab) }, func(i int) { p.choose(tab(i)) }))
	for i, page := range []ui.Widget{o.wakesPage(), o.profilePage(), o.layersPage(), o.breakPage(), o.editPage()} {
		panel.AddChild(p.shownWhen(func() bool { return p.tab == tab(i) }, page))
	}
	return panel
}

func (o *Overlay) updatePanels() {
	p := &o.panels
	typing := p.typing()
	p.kit.Update()
	p.screen.Update()
	if !p.typing() || inpututil.IsKeyJustPressed(ebiten.KeyEscape) || p.tab != editTab {
		// A clicked button keeps no focus: the keys belong to the player.
		p.screen.StopTyping()
	}
	if !typing {
		o.obeyKeys()
	}
	p.watchCursor()
}

// clearing returns the part of the screen that no panel covers.
func (o *Overlay) clearing() geom.Rect {
	area, scale := o.host.Camera.Screen(), o.panels.kit.Scale
	area.Max.Y -= (barHeight + margin) * scale
	if o.panels.tab != noTab {
		area.Min.X += (sideWidth + margin) * scale
	}
	if o.inspector.selected != nobody {
		area.Max.X -= (inspectorWidth + margin) * scale
	}
	return area
}
