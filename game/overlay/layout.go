package overlay

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Lengths in points.
const (
	sideWidth, inspectorWidth, barHeight, margin = 312, 340, 38, 6
	// The panels shrink to fit a smaller window than this.
	leastWidth, leastHeight = 1000, 660
)

// noTab leaves only the row of tabs.
const noTab = -1

// layout arranges the side panel, the inspector, the panes and the time bar in the window.
type layout struct {
	tabs      []Tab
	openTab   int
	inspector *inspector
	whatIf    *whatIf
	panes     []keyedPane
	// openPane, unless it is nil, is shown in place of the side panel and the inspector.
	openPane Pane
	bar      timeBar

	fonts ui.Fonts
	theme *ui.Theme
	// screen was built for a window of that size in pixels, at that scale. It is nil until the first fit.
	screen *panel.Screen
	window image.Point
	scale  float32
}

// fit returns the panels, built again unless they fit the camera's window already.
func (l *layout) fit(camera paint.Camera, scale float32) *panel.Screen {
	window := image.Pt(max(1, camera.Width), max(1, camera.Height))
	scale = max(0.25, min(scale, float32(window.X)/leastWidth, float32(window.Y)/leastHeight))
	if l.screen != nil && l.scale == scale && l.window == window {
		return l.screen
	}
	l.release()
	l.window, l.scale = window, scale
	l.theme = ui.NewDenseTheme(&l.fonts, scale)
	l.screen = l.build(panel.NewKit(l.theme, window.Y))
	return l.screen
}

func (l *layout) build(k *panel.Kit) *panel.Screen {
	const aboveBar = barHeight + 2*margin
	onLevel := func(shown func() bool, w ui.Widget) ui.Widget {
		return k.ShownWhen(func() bool { return l.openPane == nil && shown() }, w)
	}
	panels := []ui.Widget{k.Anchor(onLevel(func() bool { return true }, l.sidePanel(k)), ui.Start, ui.Start, margin)}
	k.Phase = panel.Period / 2
	var paneButtons []ui.Widget
	for _, pane := range l.panes {
		toggle := func() { l.togglePane(pane.Pane) }
		content := pane.Build(k.Theme, l.window.Sub(image.Pt(2*k.Px(margin), k.Px(aboveBar+margin))), func() { l.showPane(nil) })
		panels = append(panels, k.Anchor(k.ShownWhen(func() bool { return l.openPane == pane.Pane }, content), ui.Start, ui.Start, margin))
		paneButtons = append(paneButtons, k.WithTip(k.Button(pane.Name(), toggle), "Key: "+pane.key.String()))
	}
	return k.NewScreen(l.window, append(panels,
		k.Anchor(onLevel(func() bool { return l.inspector.agent != nil }, l.inspector.build(k, paneButtons)), ui.End, ui.Start, margin),
		l.betweenPanels(k, onLevel(func() bool { return l.whatIf.ghost != nil }, l.whatIf.build(k))),
		k.Anchor(l.bar.build(k, float32(l.window.X)/l.scale-2*margin), ui.Middle, ui.End, margin),
	)...)
}

// betweenPanels pins a widget to the top, midway between the side panel and the inspector.
func (l *layout) betweenPanels(k *panel.Kit, w ui.Widget) ui.Widget {
	w.GetWidget().LayoutData = widget.AnchorLayoutData{
		HorizontalPosition: ui.Middle, VerticalPosition: ui.Start,
		Padding: &widget.Insets{Left: k.Px(sideWidth), Right: k.Px(inspectorWidth), Top: k.Px(margin)},
	}
	return w
}

// paneShortcuts returns those of the open pane, if any.
func (l *layout) paneShortcuts() Shortcuts {
	if l.openPane == nil {
		return nil
	}
	return l.openPane.Shortcuts()
}

func (l *layout) togglePane(pane Pane) {
	if l.openPane == pane {
		pane = nil
	}
	l.showPane(pane)
}

func (l *layout) showPane(pane Pane) {
	if l.openPane = pane; l.screen != nil {
		l.screen.StopTyping()
		l.screen.Refresh()
	}
}

func (l *layout) sidePanel(k *panel.Kit) ui.Widget {
	var buttons []ui.Widget
	pages := k.Column()
	for i, tab := range l.tabs {
		button := k.Button(tab.Name(), func() { l.toggleTab(i) }).LitWhen(func() bool { return l.openTab == i })
		widget.ButtonOpts.TextPadding(&widget.Insets{})(button.Button) // Or else a sixth tab widens the panel.
		buttons = append(buttons, button)
		pages.AddChild(k.ShownWhen(func() bool { return l.openTab == i }, tab.Build(k)))
	}
	return k.Panel(sideWidth,
		k.Grid(len(buttons), buttons...),
		k.ShownWhen(func() bool { return l.openTab != noTab }, pages),
	)
}

// toggleTab opens a tab, or folds the side panel away if that tab is open already.
func (l *layout) toggleTab(index int) {
	if l.openTab == index && l.openPane == nil {
		index = noTab
	}
	l.openTab = index
	l.showPane(nil)
}

// tool returns the open tab if that is a tool, or else nil.
func (l *layout) tool() (tool Tool) {
	if l.openTab != noTab {
		tool, _ = l.tabs[l.openTab].(Tool)
	}
	return tool
}

// uncovered returns the pixels that are clear of the panels.
func (l *layout) uncovered() geom.Rect {
	area := panel.RectOf(image.Rectangle{Max: l.window}).Grow(-margin * l.scale)
	area.Max.Y -= (barHeight + margin) * l.scale
	if l.openTab != noTab {
		area.Min.X += (sideWidth + margin) * l.scale
	}
	if l.inspector.number != nobody {
		area.Max.X -= (inspectorWidth + margin) * l.scale
	}
	return area
}

// release frees the panels' images until they are next drawn.
func (l *layout) release() {
	if l.screen != nil {
		l.screen.Release()
	}
}

// discard has the next fit build the panels again.
func (l *layout) discard() {
	l.release()
	l.screen = nil
}
