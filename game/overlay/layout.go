package overlay

import (
	"image"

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

// layout arranges the side panel, the inspector and the time bar in the window.
type layout struct {
	tabs      []Tab
	openTab   int
	inspector *inspector
	bar       timeBar

	fonts ui.Fonts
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
	k := panel.NewKit(ui.NewDenseTheme(&l.fonts, scale), window.Y)
	side := l.sidePanel(k)
	k.Phase = panel.Period / 2
	l.screen = k.NewScreen(window,
		k.Anchor(side, ui.Start, ui.Start, margin),
		k.Anchor(l.inspector.build(k), ui.End, ui.Start, margin),
		k.Anchor(l.bar.build(k, float32(window.X)/scale-2*margin), ui.Middle, ui.End, margin),
	)
	return l.screen
}

func (l *layout) sidePanel(k *panel.Kit) ui.Widget {
	var names []string
	pages := k.Column()
	for i, tab := range l.tabs {
		names = append(names, tab.Name())
		pages.AddChild(k.ShownWhen(func() bool { return l.openTab == i }, tab.Build(k)))
	}
	return k.Panel(sideWidth,
		k.Tabs(names, func() int { return l.openTab }, l.toggleTab),
		k.ShownWhen(func() bool { return l.openTab != noTab }, pages),
	)
}

// toggleTab opens a tab, or folds the side panel away if that tab is open already.
func (l *layout) toggleTab(index int) {
	if l.openTab == index {
		index = noTab
	}
	l.openTab = index
	l.screen.StopTyping()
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
