package world

import (
	"slices"

	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/geom"
	"tiptoe/ai/snapshot"
)

// bucketSize is the side, in tiles, of the squares that lamps are listed by.
const bucketSize = 16

// placedLamp is what never changes about a lamp until it is removed.
type placedLamp struct {
	place   geom.Vec
	radius  float32
	present bool
}

func (l placedLamp) bounds() geom.Rect {
	return geom.Rect{Min: l.place, Max: l.place}.Grow(max(l.radius, 0))
}

// lampIndex lists each lamp in every bucket that it may light. The lists are
// in order of LampID, so that light always adds up in the same order.
type lampIndex struct {
	all           column.Column[placedLamp] // By LampID.
	lit           bitset.Set
	columns, rows int
	buckets       [][]LampID
}

func newLampIndex(width, height int) lampIndex {
	columns, rows := width/bucketSize+1, height/bucketSize+1
	return lampIndex{columns: columns, rows: rows, buckets: make([][]LampID, columns*rows)}
}

func (x *lampIndex) has(id LampID) bool { return x.all.At(int(id)).present }

// bucketAt returns the column and row of the bucket nearest to p.
func (x *lampIndex) bucketAt(p geom.Vec) (column, row int) {
	return int(geom.Clamp(p.X/bucketSize, 0, float32(x.columns-1))), int(geom.Clamp(p.Y/bucketSize, 0, float32(x.rows-1)))
}

func (x *lampIndex) around(p geom.Vec) []LampID {
	column, row := x.bucketAt(p)
	return x.buckets[row*x.columns+column]
}

func (x *lampIndex) eachBucket(area geom.Rect, visit func(column, row int, lamps *[]LampID)) {
	left, top := x.bucketAt(area.Min)
	right, bottom := x.bucketAt(area.Max)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			visit(column, row, &x.buckets[row*x.columns+column])
		}
	}
}

func (x *lampIndex) lampsIn(area geom.Rect, dst []LampID) []LampID {
	x.eachBucket(area, func(column, row int, lamps *[]LampID) {
		for _, id := range *lamps {
			lamp := x.all.Rows()[id]
			closest := area.Nearest(lamp.place)
			// Of the buckets that list a lamp, only the one with this point reports it.
			c, r := x.bucketAt(closest)
			if c == column && r == row && closest.Dist(lamp.place) <= lamp.radius {
				dst = append(dst, id)
			}
		}
	})
	return dst
}

func (x *lampIndex) add(lamp placedLamp) LampID {
	id := LampID(x.all.Len())
	*x.all.Ensure(int(id)) = lamp
	x.lit.Add(int(id))
	x.list(id)
	return id
}

func (x *lampIndex) list(id LampID) {
	x.eachBucket(x.all.Rows()[id].bounds(), func(_, _ int, lamps *[]LampID) { *lamps = append(*lamps, id) })
}

func (x *lampIndex) remove(id LampID) {
	x.eachBucket(x.all.Rows()[id].bounds(), func(_, _ int, lamps *[]LampID) {
		*lamps = slices.DeleteFunc(*lamps, func(listed LampID) bool { return listed == id })
	})
	x.all.Zero(int(id))
}

func (x *lampIndex) save() snapshot.Part {
	all, lit := x.all.Snapshot(), snapshot.Slice(&x.lit)
	return snapshot.Func(func() {
		if lit.Restore(); x.all.Matches(all) {
			return
		}
		all.Restore()
		for i := range x.buckets {
			x.buckets[i] = x.buckets[i][:0]
		}
		for id, lamp := range x.all.Rows() {
			if lamp.present {
				x.list(LampID(id))
			}
		}
	})
}
