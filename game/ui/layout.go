package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
)

// Widget is anything that a container can hold.
type Widget = widget.PreferredSizeLocateableWidget

// Panel stacks widgets on a dark card at least width points wide. A [Screen]
// knows when the cursor is over one.
func (t *Theme) Panel(width float32, children ...Widget) *widget.Container {
	panel := widget.NewContainer(
		widget.ContainerOpts.BackgroundImage(t.background(Deep.Fade(0.95), Steel)),
		widget.ContainerOpts.WidgetOpts(widget.WidgetOpts.MinSize(t.Px(width), 0)),
		widget.ContainerOpts.Layout(t.stack(widget.NewInsetsSimple(t.Px(t.padding)))),
	)
	panel.AddChild(children...)
	return panel
}

// Column stacks widgets, each as wide as the column.
func (t *Theme) Column(children ...Widget) *widget.Container {
	return container(t.stack(&widget.Insets{}), children)
}

// Row lines widgets up from the left, each as wide as it needs.
func (t *Theme) Row(children ...Widget) *widget.Container {
	return container(stretched{widget.NewRowLayout(widget.RowLayoutOpts.Spacing(t.Px(t.gap)))}, children)
}

// Grid sets widgets out row by row, in columns of equal width.
func (t *Theme) Grid(columns int, children ...Widget) *widget.Container {
	return t.grid(columns, widget.GridLayoutOpts.DefaultStretch(true, false), children)
}

// Spread lines widgets up across the whole width. The one at index wide takes the spare room.
func (t *Theme) Spread(wide int, children ...Widget) *widget.Container {
	stretch := make([]bool, len(children))
	stretch[wide] = true
	return t.grid(len(children), widget.GridLayoutOpts.Stretch(stretch, nil), children)
}

// Flow sets buttons out in as few rows of width points as hold their labels, and widens them to fill each row.
func (t *Theme) Flow(width float32, buttons ...*Control) *widget.Container {
	rows := t.Column()
	for len(buttons) > 0 {
		count, spare := 0, t.Px(width)+t.Px(t.gap)
		for _, button := range buttons {
			button.Validate()
			need, _ := button.PreferredSize()
			if count > 0 && need+t.Px(t.gap) > spare {
				break
			}
			count, spare, button.GetWidget().MinWidth = count+1, spare-need-t.Px(t.gap), need
		}
		row := t.Row()
		for i, button := range buttons[:count] {
			button.GetWidget().MinWidth += (spare + i) / count
			row.AddChild(button)
		}
		rows.AddChild(row)
		buttons = buttons[count:]
	}
	return rows
}

// Place says where on a [Screen] a widget stands along one axis.
type Place = widget.AnchorLayoutPosition

// The places.
const (
	Start  = widget.AnchorLayoutPositionStart
	Middle = widget.AnchorLayoutPositionCenter
	End    = widget.AnchorLayoutPositionEnd
)

// Anchor pins a child of a [Screen] to a side, a corner or the middle, margin
// points from the edges, and returns it.
func (t *Theme) Anchor(child Widget, across, down Place, margin float32) Widget {
	child.GetWidget().LayoutData = widget.AnchorLayoutData{
		HorizontalPosition: across, VerticalPosition: down, Padding: widget.NewInsetsSimple(t.Px(margin)),
	}
	return child
}

func (t *Theme) stack(padding *widget.Insets) widget.Layouter {
	return stretched{widget.NewRowLayout(
		widget.RowLayoutOpts.Direction(widget.DirectionVertical),
		widget.RowLayoutOpts.Spacing(t.Px(t.gap)),
		widget.RowLayoutOpts.Padding(padding),
	)}
}

func (t *Theme) grid(columns int, stretch widget.GridLayoutOpt, children []Widget) *widget.Container {
	gap := t.Px(t.gap)
	return container(widget.NewGridLayout(widget.GridLayoutOpts.Columns(columns), widget.GridLayoutOpts.Spacing(gap, gap), stretch), children)
}

func container(layout widget.Layouter, children []Widget) *widget.Container {
	c := widget.NewContainer(widget.ContainerOpts.Layout(layout))
	c.AddChild(children...)
	return c
}

// stretched is a row layout whose children fill its breadth unless they say otherwise.
type stretched struct{ *widget.RowLayout }

func (s stretched) Layout(children []Widget, area image.Rectangle) {
	for _, child := range children {
		if w := child.GetWidget(); w.LayoutData == nil {
			w.LayoutData = widget.RowLayoutData{Stretch: true}
		}
	}
	s.RowLayout.Layout(children, area)
}
