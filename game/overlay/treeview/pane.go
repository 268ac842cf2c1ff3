package treeview

import (
	"fmt"
	"image"
	"strings"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/game/ui"
)

// period is the number of updates from one look at the tree to the next.
const period = 6

// Pane is the tree view and editor. It implements the overlay's Pane.
type Pane struct {
	session
	view   view
	editor nodeEditor

	theme   *ui.Theme
	updates int
	// shown hides the widgets that are not always there.
	shown visibility
}

// New returns a pane for a game.
func New(host Host) *Pane {
	p := &Pane{session: session{host: host, folds: map[string]bool{}}}
	p.editor = nodeEditor{session: &p.session, shown: &p.shown}
	p.view = view{session: &p.session, editor: &p.editor, following: true, zoom: 1}
	return p
}

// Name labels the button that opens the pane.
func (*Pane) Name() string { return "Graph" }

// Build makes the widgets, to fill a size in pixels.
func (p *Pane) Build(t *ui.Theme, size image.Point, closePane func()) ui.Widget {
	const padding, bars = 8, 22 + 16 + 2*4 // The toolbar and the legend, each with its gap.
	p.theme, p.shown = t, visibility{}
	room := size.Sub(image.Pt(2*t.Px(padding), 2*t.Px(padding)+t.Px(bars)))
	body := widget.NewContainer(widget.ContainerOpts.Layout(widget.NewAnchorLayout()))
	details := p.shown.when(func() bool { return p.selected != nil }, p.editor.build(t, room.Y))
	body.AddChild(t.Anchor(p.view.build(t, room), ui.Start, ui.Start, 0), t.Anchor(details, ui.End, ui.Start, 0))
	p.shown.root = t.Panel(float32(size.X)/t.Scale, p.toolbar(t, closePane), body, t.Canvas(0, 16, p.paintLegend))
	p.shown.apply()
	return p.shown.root
}

func (p *Pane) toolbar(t *ui.Theme, closePane func()) ui.Widget {
	asking := func() bool { return len(p.conflict) > 0 }
	unsaved := func() bool {
		_, unsaved := p.host.Unsaved()
		return unsaved
	}
	return t.Spread(0, t.Canvas(0, 22, p.paintTitle), t.Row(
		p.shown.when(asking, t.Button("Replace", func() { p.save(p.conflict) })),
		p.shown.when(asking, t.Button("Cancel", func() { p.status, p.conflict = "Nothing was saved.", nil })),
		t.Button("Follow", p.view.follow).LitWhen(func() bool { return p.view.following }),
		t.Button("Unfold all", p.view.unfoldAll),
		t.Button("Undo", func() { p.history(p.host.Undo) }).EnabledWhen(p.host.CanUndo),
		t.Button("Redo", func() { p.history(p.host.Redo) }).EnabledWhen(p.host.CanRedo),
		t.Button("Save", func() { p.save(nil) }).EnabledWhen(unsaved).LitWhen(unsaved),
		t.Button("Close", closePane),
	))
}

// Shortcuts returns the keys that work while the pane is open.
func (p *Pane) Shortcuts() map[ebiten.Key]func() {
	return map[ebiten.Key]func(){
		ebiten.KeyZ:      func() { p.history(p.host.Undo) },
		ebiten.KeyY:      func() { p.history(p.host.Redo) },
		ebiten.KeyDelete: func() { p.editor.change(treeedit.Editor.Remove) },
	}
}

// Update handles the input, and reports whether there is something new to paint.
func (p *Pane) Update(agent fact.ID) (repaint bool) {
	ui.UpdatePointer()
	if p.updates++; p.updates%period == 0 || agent != p.agent {
		p.sync(agent)
	}
	repaint = p.view.update()
	p.editor.update()
	return p.shown.apply() || repaint
}

func (p *Pane) paintTitle(dst *ebiten.Image, area image.Rectangle) {
	t, title, rest, ink := p.theme, "No tree to show", "Close this, and click on somebody whose tree comes from a file.", ui.Muted
	if p.graph != nil {
		title, rest = ui.Capitalize(p.host.Name(p.agent)), "runs "+p.loaded.Tree.Name()+replacing(p.loaded.Replacements)
		if a := p.graph.Activity; a.Passes > 0 {
			rest += fmt.Sprintf("; the counts start at tick %d", a.Since)
		}
	}
	switch where, unsaved := p.host.Unsaved(); {
	case len(p.conflict) > 0 || unsaved && strings.HasPrefix(p.status, "Not saved"):
		rest, ink = p.status, ui.Caution
	case unsaved:
		rest, ink = strings.TrimSpace(p.status+" Unsaved edits "+where), ui.Lamp
	case p.status != "":
		rest, ink = p.status, ui.Player
	}
	t.Head.DrawIn(dst, title, area)
	area.Min.X += t.Head.Width(title) + t.Px(8)
	t.Small.In(ink).DrawIn(dst, rest, area)
}

// replacing names what a tree's files replace: ", which replaces duty, wonder".
func replacing(replacements []treefile.Replacement) string {
	if len(replacements) == 0 {
		return ""
	}
	var names []string
	for _, r := range replacements {
		names = append(names, r.Name)
	}
	return ", which replaces the included " + strings.Join(names, ", ")
}

func (p *Pane) paintLegend(dst *ebiten.Image, area image.Rectangle) {
	t := p.theme
	if p.view.legend.Fit(area.Size(), nil) {
		at, legend := image.Rectangle{Max: area.Size()}, p.view.legend.Image
		word := func(text string, ink ui.Color) {
			t.Small.In(ink).DrawIn(legend, text, at)
			at.Min.X += t.Small.Width(text) + t.Px(10)
		}
		word("running", ui.Player)
		word("failed", ui.Danger)
		word("warning", ui.Caution)
		word("  The tree waits on:", ui.Muted)
		for _, reason := range []tree.Reason{tree.ReasonFact, tree.ReasonTask, tree.ReasonTimer, tree.ReasonPoll} {
			t.Pill(legend, square(image.Pt(at.Min.X+t.Px(4), at.Dy()/2), t.Px(7)), ui.ReasonColor(reason))
			at.Min.X += t.Px(11)
			word(reason.String(), ui.Muted)
		}
		t.Small.In(ui.Faint).Right().DrawIn(legend, "Click a node for why it is not running, again to change it, or drag it. Drag the background to pan; the wheel zooms.", at)
	}
	ui.DrawAt(dst, p.view.legend.Image, area.Min)
}

func square(middle image.Point, side int) image.Rectangle {
	corner := middle.Sub(image.Pt(side/2, side/2))
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// visibility shows each of some widgets only while its rule holds. A hidden widget takes no room.
type visibility struct {
	root  *widget.Container
	rules []visibilityRule
}

type visibilityRule struct {
	holds  func() bool
	widget ui.Widget
}

func (v *visibility) when(holds func() bool, w ui.Widget) ui.Widget {
	v.rules = append(v.rules, visibilityRule{holds, w})
	return w
}

// apply reports whether it has shown or hidden any.
func (v *visibility) apply() (changed bool) {
	for _, rule := range v.rules {
		wanted := widget.Visibility_Hide
		if rule.holds() {
			wanted = widget.Visibility_Show
		}
		if w := rule.widget.GetWidget(); w.GetVisibility() != wanted {
			w.SetVisibility(wanted)
			changed = true
		}
	}
	if changed {
		v.root.RequestRelayout()
	}
	return changed
}
