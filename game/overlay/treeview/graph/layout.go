package graph

import (
	"slices"
	"strings"

	"tiptoe/ai/geom"
)

// Lengths in points.
const (
	// Pitch is the distance from one row to the next.
	Pitch = 20
	// Leading is what a condition's second line adds.
	Leading = 12
	// TitleHeight is that of a frame's heading.
	TitleHeight = 19
	// Indent is how far a child stands to the right of its parent.
	Indent = 13
	// Padding lies inside a frame, and round the text of a box.
	Padding = 5
	// MarkWidth is the room before a box's text, for a mark.
	MarkWidth = 15
	// CountWidth is that of each of the two columns of counts.
	CountWidth = 31

	columnGap, frameGap = 26, 8
)

// Layout is the frames that are unfolded, in columns from the left.
type Layout struct {
	Frames []*Frame
	Size   geom.Vec
	// heights holds how much of each column is taken so far.
	heights []float32
}

// Frame is a subtree, or the children of a node with a label.
type Frame struct {
	Title, File string
	// From is the row that it unfolds from, or nil. Stacked says that it hangs below that row's frame, not beside it.
	From    *Row
	Stacked bool
	Box     geom.Rect
	Rows    []*Row
	// Lane counts the frames before it in its column, so that links can keep apart.
	Lane   int
	column int
	// text is the width of all its texts, and shown how much of that has room.
	text, shown float32
}

// Row is a node in a frame.
type Row struct {
	*Node
	Frame *Frame
	// Parent is nil for a row at the top of its frame.
	Parent *Row
	// Box holds the condition up to Split, which is its left edge if there is none, and then the body.
	Box   geom.Rect
	Split float32
	// Lines is how many the condition may take.
	Lines int
	Open  bool
	depth int
}

// Options say what is laid out, and for what room.
type Options struct {
	// IsOpen is asked of each node that folds.
	IsOpen func(*Node) bool
	// Width measures a text in points.
	Width func(text string) float32
	// Room is the size of the view, of which Spare points at the right are best left free.
	Room  geom.Vec
	Spare float32
}

// arrangement is one way to lay a graph out.
type arrangement struct {
	Options
	// longest is the most points that a line of text may take, and lines the most that a condition may have.
	longest float32
	lines   int
	// stacks says that frames may hang below each other.
	stacks bool
}

// LayOut places the unfolded frames. To make them fit the room it breaks or cuts long texts, hangs frames
// below each other, and gives up the spare room. It takes the way that shows the most text, and largest.
func (g *Graph) LayOut(o Options) (best *Layout) {
	const hopeless, worthwhile, spareWorth = 0.3, 1.02, 1.1
	if plain := g.arrange(arrangement{o, 300, 1, false}); plain.Fit(o.Room) < hopeless {
		return plain // It must be panned anyway, and is too large to try many ways.
	}
	var bestScore float32
	for _, stacks := range []bool{false, true} {
		for _, longest := range []float32{520, 400, 300, 240, 190, 150, 120} {
			for lines := 1; lines <= 2; lines++ {
				l := g.arrange(arrangement{o, longest, lines, stacks})
				score := l.Fit(o.Room) * l.shownShare()
				if l.Size.X <= o.Room.X-o.Spare {
					score *= spareWorth
				}
				if best == nil || score > worthwhile*bestScore {
					best, bestScore = l, score
				}
			}
		}
	}
	return best
}

func (g *Graph) arrange(a arrangement) *Layout {
	l := &Layout{heights: []float32{0}}
	l.unfold(a.frame([]*Node{g.Root}, nil), a)
	l.place(a.Room.Y)
	return l
}

// shownShare returns how much of the text is not cut off, from 0 to 1.
func (l *Layout) shownShare() float32 {
	var text, shown float32
	for _, f := range l.Frames {
		text, shown = text+f.text, shown+f.shown
	}
	return shown / text
}

// Fit returns the zoom, of at most 1, at which all of the layout fits a room.
func (l *Layout) Fit(room geom.Vec) float32 { return min(1, room.X/l.Size.X, room.Y/l.Size.Y) }

// frame returns one of some nodes, laid out at the origin.
func (a arrangement) frame(nodes []*Node, from *Row) *Frame {
	in := nodes[0].In
	f := &Frame{Title: in.Key, File: FileName(in.File), From: from}
	switch {
	case from == nil:
		f.Title = "tree"
	case from.Composite != "":
		f.Title, f.File = from.Name(), ""
	}
	f.addRows(nodes, nil, 0)
	f.measure(a)
	return f
}

func (f *Frame) height() float32 { return f.Box.Max.Y - f.Box.Min.Y }

// EndsChain reports whether a row is the last of its frame, and each row above holds only the next.
func (r *Row) EndsChain() bool { return r.depth == len(r.Frame.Rows)-1 }

// unfold adds a frame and those that open from it. A sole one hangs below it if it continues a chain, or if frames may stack and it fits.
func (l *Layout) unfold(f *Frame, a arrangement) {
	if l.Frames = append(l.Frames, f); f.From == nil {
		l.heights[0] = f.height()
	}
	var opened []*Frame
	for _, row := range f.Rows {
		switch row.Open = row.Folds() && a.IsOpen(row.Node); {
		case row.Open && row.Composite != "":
			opened = append(opened, a.frame(row.Below, row))
		case row.Open:
			for i := range row.Below {
				opened = append(opened, a.frame(row.Below[i:i+1], row))
			}
		}
	}
	for _, next := range opened {
		fits := l.heights[f.column]+frameGap+next.height() <= a.Room.Y
		next.Stacked = len(opened) == 1 && (a.stacks && fits || next.From.EndsChain() && (fits || f.column == 0))
		if next.column = f.column; !next.Stacked {
			next.column++
		}
		if next.column == len(l.heights) {
			l.heights = append(l.heights, 0)
		}
		l.heights[next.column] += frameGap + next.height()
	}
	for _, next := range opened {
		l.unfold(next, a)
	}
}

func (f *Frame) addRows(nodes []*Node, parent *Row, depth int) {
	for _, n := range nodes {
		row := &Row{Node: n, Frame: f, Parent: parent, Lines: 1, depth: depth}
		if f.Rows = append(f.Rows, row); !n.Folds() {
			f.addRows(n.Below, row, depth+1)
		}
	}
}

// place moves the frames into their columns, within a height if they fit.
func (l *Layout) place(height float32) {
	var columns [][]*Frame
	for _, f := range l.Frames {
		if f.column == len(columns) {
			columns = append(columns, nil)
		}
		f.Lane, columns[f.column] = len(columns[f.column]), append(columns[f.column], f)
	}
	l.Size = geom.V(-columnGap, 0)
	for _, column := range columns {
		left, width := l.Size.X+columnGap, float32(0)
		for _, f := range column {
			width = max(width, f.Box.Max.X)
		}
		for i, top := range tops(column, max(l.Size.Y, height)) {
			column[i].moveTo(geom.V(left, top), width)
		}
		l.Size = geom.V(left+width, max(l.Size.Y, column[len(column)-1].Box.Max.Y))
	}
	l.Size.X += columnGap / 2 // A link may run down the right side.
}

// measure lays a frame out at the origin. The conditions of siblings are of one width, so that they read as a table.
func (f *Frame) measure(a arrangement) {
	const textRoom, brokenShare = MarkWidth + Padding, 0.9 // A line that is broken at a space is not full.
	conditions := map[*Row]float32{}
	for _, row := range f.Rows {
		if when := row.Modifier("when"); when != "" {
			width, room := a.Width(when), a.longest
			if width > room && a.lines > 1 && strings.Contains(when, " ") {
				row.Lines, room = a.lines, brokenShare*float32(a.lines)*room
			}
			conditions[row.Parent] = max(conditions[row.Parent], min(f.fit(width, room), a.longest)+textRoom)
		}
	}
	right, top := min(a.Width(f.Title)+0.8*a.Width(f.File), a.longest)+3*Padding, float32(TitleHeight)
	for _, row := range f.Rows {
		corner := geom.V(Padding+float32(row.depth)*Indent, top)
		if row.Split = corner.X; row.Modifier("when") != "" {
			row.Split += conditions[row.Parent]
		}
		text := a.Width(row.Name())
		if note := row.Note(); note != "" {
			text += Padding + a.Width(note)
		}
		top += Pitch + float32(row.Lines-1)*Leading
		row.Box = geom.Rect{Min: corner, Max: geom.V(row.Split+f.fit(text, max(a.longest*0.7, 130))+textRoom, top-2)}
		right = max(right, row.Box.Max.X)
	}
	f.Box = geom.Rect{Max: geom.V(right+2*CountWidth+Padding, top+2)}
}

// fit returns how much of a text's width a room holds, and counts both.
func (f *Frame) fit(width, room float32) float32 {
	f.text, f.shown = f.text+width, f.shown+min(width, room)
	return min(width, room)
}

// tops sets the frames of a column as near to the rows that they open from as they can be, within a height if they fit.
func tops(column []*Frame, height float32) []float32 {
	tops, free := make([]float32, len(column)), float32(0)
	for i, f := range column {
		if tops[i] = free; f.From != nil && !f.Stacked {
			tops[i] = max(free, f.From.Box.Min.Y)
		}
		free = tops[i] + f.Box.Max.Y + frameGap
	}
	for i := len(column) - 1; i >= 0; i-- {
		tops[i] = min(tops[i], height-column[i].Box.Max.Y)
		height = tops[i] - frameGap
	}
	for i, free := 0, float32(0); i < len(column); i++ {
		tops[i] = max(tops[i], free)
		free = tops[i] + column[i].Box.Max.Y + frameGap
	}
	return tops
}

// moveTo takes a measured frame to its place, and widens it. Rows without children reach to the counts.
func (f *Frame) moveTo(corner geom.Vec, width float32) {
	f.Box = geom.Rect{Min: corner, Max: corner.Add(geom.V(width, f.Box.Max.Y))}
	for _, row := range f.Rows {
		if row.Composite == "" || row.Folds() {
			row.Box.Max.X = width - 2*CountWidth - Padding
		}
		row.Box, row.Split = geom.Rect{Min: row.Box.Min.Add(corner), Max: row.Box.Max.Add(corner)}, row.Split+corner.X
	}
}

// RowAt returns the row whose line of its frame holds a point, or nil.
func (l *Layout) RowAt(at geom.Vec) *Row {
	for _, f := range l.Frames {
		for _, row := range slices.Backward(f.Rows) {
			if f.Box.Contains(at) && at.Y >= row.Box.Min.Y-1 {
				return row
			}
		}
	}
	return nil
}

// RowOf returns a node's row, or nil if it is folded away.
func (l *Layout) RowOf(n *Node) *Row {
	for _, f := range l.Frames {
		for _, row := range f.Rows {
			if row.Node == n {
				return row
			}
		}
	}
	return nil
}
