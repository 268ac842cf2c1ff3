package route

import "tiptoe/ai/geom"

// arc is a way from one corner to another.
type arc struct {
	packed int64 // its cost, and the headings that lead into it at either end
	to     int32
	via    shortcutRef
}

func newArc(c cost, out, back headings, to int32, via shortcutRef) arc {
	return arc{c<<16 | int64(out)<<8 | int64(back), to, via}
}

func (a arc) cost() cost { return a.packed >> 16 }

// out holds the first steps that the arc can be walked with.
func (a arc) out() headings { return headings(a.packed >> 8) }

// back holds the first steps that it can be walked backwards with.
func (a arc) back() headings { return headings(a.packed) }

// shortcutRef says what an arc stands for: zero is a direct leg, a positive number
// indexes a shortcut, and its negative is that shortcut backwards.
type shortcutRef int32

// shortcut is two arcs that meet at a lower node, each as seen from there.
type shortcut struct {
	middle      shortCell
	back, ahead shortcutRef
}

// shortCell is a cell stored in half the memory.
type shortCell struct{ x, y int16 }

func (p shortCell) cell() geom.Cell { return geom.Cell{X: int32(p.x), Y: int32(p.y)} }
