package art

import (
	"cmp"
	"image/color"

	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// Furnishing is one piece of furniture. It is drawn round the pen, with its front ahead.
type Furnishing struct {
	// Depth and Width are half its size in tiles, along the pen and across it.
	Depth, Width float32
	// Own is its own colour, or none.
	Own, Wood, Cloth, Trim ui.Color
	// Luck, from 0 to 1, varies it. Time is in seconds.
	Luck, Time float32
	// Joins says on which sides a piece of a line goes on: ahead, right, behind and left.
	Joins [4]bool
}

// Layout is how touching tiles of one kind of furniture are drawn.
type Layout uint8

// The layouts.
const (
	Broad Layout = iota // As one piece that faces out of a long side.
	Deep                // As one piece that faces along its length.
	Line                // Tile by tile, each joined to its neighbours.
)

// Drawing is how a kind of furniture looks.
type Drawing struct {
	Draw   func(Pen, Furnishing)
	Layout Layout
	// Span is the most tiles along a side of one piece, or 0 for any number.
	Span int
	// Overhead is set for what hangs above the people.
	Overhead bool
}

var drawings = map[string]Drawing{
	"bookshelf": {Draw: Pen.bookshelf, Span: 2}, "shelves": {Draw: Pen.shelves, Span: 2}, "cabinet": {Draw: Pen.cabinet, Span: 1},
	"pillar": {Draw: Pen.pillar, Span: 1}, "tree": {Draw: Pen.tree, Span: 2}, "hedge": {Draw: Pen.hedge, Layout: Line, Span: 1},
	"rock": {Draw: Pen.rock, Span: 2}, "rails": {Draw: Pen.rails, Layout: Line, Span: 1},
	"tent": {Draw: Pen.tent, Span: 6}, "machine": {Draw: Pen.machine, Span: 3},
	"bars": {Draw: Pen.bars, Layout: Line, Span: 1}, "railing": {Draw: Pen.railing, Layout: Line, Span: 1},
	"table": {Draw: Pen.table}, "banquet": {Draw: Pen.banquet}, "desk": {Draw: Pen.desk, Span: 3}, "counter": {Draw: Pen.counter},
	"stall": {Draw: Pen.stall, Span: 4}, "bed": {Draw: Pen.bedstead, Layout: Deep, Span: 2}, "sofa": {Draw: Pen.sofa, Span: 4},
	"pew": {Draw: Pen.pew, Span: 6}, "piano": {Draw: Pen.piano, Layout: Deep, Span: 3}, "statue": {Draw: Pen.statue, Span: 3},
	"plant": {Draw: Pen.plant, Span: 1}, "crate": {Draw: func(p Pen, f Furnishing) { p.Crate(f.Luck) }, Span: 1},
	"barrel": {Draw: Pen.barrel, Span: 1}, "sacks": {Draw: Pen.sacks, Span: 1}, "fountain": {Draw: Pen.fountain, Span: 8},
	"well": {Draw: Pen.well, Span: 2}, "stove": {Draw: Pen.stove, Span: 3}, "display": {Draw: Pen.display, Span: 2},
	"cart": {Draw: Pen.cart, Layout: Deep, Span: 4}, "boat": {Draw: Pen.boat, Layout: Deep, Span: 12}, "altar": {Draw: Pen.altar, Span: 5},
	"carriage": {Draw: Pen.carriage, Layout: Deep, Span: 4},
	"cannon":   {Draw: Pen.cannon, Layout: Deep, Span: 2}, "safe": {Draw: Pen.safe, Span: 1},
	"wardrobe": {Draw: func(p Pen, _ Furnishing) { p.Wardrobe() }, Span: 1}, "curtain": {Draw: Pen.curtain, Span: 1},
	"bush": {Draw: Pen.bush, Span: 1}, "haystack": {Draw: Pen.haystack, Span: 1}, "basket": {Draw: Pen.basket, Span: 1},
	"chair": {Draw: Pen.chair, Span: 1}, "banner": {Draw: Pen.banner, Span: 1}, "painting": {Draw: Pen.painting, Span: 2},
	"flowers": {Draw: Pen.flowers, Span: 1}, "candles": {Draw: Pen.candles, Span: 1},
	"lanterns": {Draw: Pen.lanterns, Layout: Line, Span: 1, Overhead: true}, "rope": {Draw: Pen.rope, Span: 1}, "stairs": {Draw: Pen.stairs},
}

var drawingsByKind = func() (all []Drawing) {
	for _, t := range levels.DecorTypes() {
		all = append(all, drawings[t.Word])
	}
	return all
}()

// DrawingOf returns the drawing of a kind of furniture. Floors and water have no Draw.
func DrawingOf(kind levels.DecorKind) *Drawing { return &drawingsByKind[kind] }

// ColorOf converts a level's colour.
func ColorOf(c color.RGBA) ui.Color {
	return ui.Color(c.R)<<24 | ui.Color(c.G)<<16 | ui.Color(c.B)<<8 | ui.Color(c.A)
}

func (f Furnishing) cloth() ui.Color { return cmp.Or(f.Own, f.Cloth) }

func (f Furnishing) timber() ui.Color { return cmp.Or(f.Own, f.Wood) }

// radius is that of the largest circle that the piece holds.
func (f Furnishing) radius() float32 { return min(f.Depth, f.Width) }

// roll returns the piece's nth number from 0 to 1.
func (f Furnishing) roll(n int) float32 {
	x := paint.Fract(f.Luck*7.31 + float32(n)*0.618)
	return paint.Fract(x * (x*97.3 + 31.7))
}

// pick returns one of some colours by a number from 0 to 1.
func pick(colors []ui.Color, luck float32) ui.Color {
	return colors[int(luck*float32(len(colors)))%len(colors)]
}

func darker(c ui.Color, share float32) ui.Color { return c.Mix(outline, share) }

func lighter(c ui.Color, share float32) ui.Color { return c.Mix(white, share) }

// block is a solid box that casts a shadow. It reports whether it is large enough on the screen for details.
func (p Pen) block(halfX, halfY, round, height float32, c ui.Color) (fine bool) {
	p.shadow(0, 0, halfX, halfY, round, height)
	p.solid(0, 0, halfX, halfY, round, c)
	return p.fine()
}

// spaced yields the numbers and the middles of the equal parts, each about step long, of the range from -half to half.
func spaced(half, step float32) func(yield func(int, float32) bool) {
	return func(yield func(int, float32) bool) {
		count := max(int(2*half/step+0.5), 1)
		for i := range count {
			if !yield(i, half*(float32(2*i+1)/float32(count)-1)) {
				return
			}
		}
	}
}

// sides is the two sides of a pen's axis.
var sides = [...]float32{-1, 1}
