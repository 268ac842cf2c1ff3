package world

import (
	"slices"

	"tiptoe/ai/bitset"
	"tiptoe/ai/geom"
)

// districtSize is the side, in tiles, of the squares that lamps are listed by.
const districtSize = 16

// fixture is what never changes about a lamp until it is removed.
type fixture struct {
	place   geom.Vec
	radius  float32
	present bool
}

func (f fixture) bounds() geom.Rect {
	return geom.Rect{Min: f.place, Max: f.place}.Grow(max(f.radius, 0))
}

// lampLayout is where the lamps are. Snapshots share it until it changes.
type lampLayout struct {
	all     []fixture // By LampID.
	edition int       // Two layouts of one edition are the same.
}

// lampIndex lists each lamp in every district that it may light. The lists are
// in order of LampID, so that light always adds up in the same order.
type lampIndex struct {
	lampLayout
	lit           bitset.Set
	shared        bool // Whether a snapshot holds all.
	editions      int
	columns, rows int
	districts     [][]LampID
}

func newLampIndex(width, height int) lampIndex {
	columns, rows := width/districtSize+1, height/districtSize+1
	return lampIndex{columns: columns, rows: rows, districts: make([][]LampID, columns*rows)}
}

func (x *lampIndex) has(id LampID) bool { return uint(id) < uint(len(x.all)) && x.all[id].present }

// district returns the column and row of the district nearest to p.
func (x *lampIndex) district(p geom.Vec) (column, row int) {
	return int(geom.Clamp(p.X/districtSize, 0, float32(x.columns-1))), int(geom.Clamp(p.Y/districtSize, 0, float32(x.rows-1)))
}

func (x *lampIndex) around(p geom.Vec) []LampID {
	column, row := x.district(p)
	return x.districts[row*x.columns+column]
}

func (x *lampIndex) eachDistrict(area geom.Rect, visit func(column, row int, lamps *[]LampID)) {
	left, top := x.district(area.Min)
	right, bottom := x.district(area.Max)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			visit(column, row, &x.districts[row*x.columns+column])
		}
	}
}

func (x *lampIndex) reaching(area geom.Rect, dst []LampID) []LampID {
	x.eachDistrict(area, func(column, row int, lamps *[]LampID) {
		for _, id := range *lamps {
			lamp := x.all[id]
			closest := area.Nearest(lamp.place)
			// Of the districts that list a lamp, only the one with this point reports it.
			c, r := x.district(closest)
			if c == column && r == row && closest.Dist(lamp.place) <= lamp.radius {
				dst = append(dst, id)
			}
		}
	})
	return dst
}

func (x *lampIndex) add(lamp fixture) LampID {
	x.newEdition()
	id := LampID(len(x.all))
	x.all = append(x.all, lamp)
	x.lit.Add(int(id))
	x.list(id)
	return id
}

func (x *lampIndex) list(id LampID) {
	x.eachDistrict(x.all[id].bounds(), func(_, _ int, lamps *[]LampID) { *lamps = append(*lamps, id) })
}

func (x *lampIndex) remove(id LampID) {
	x.newEdition()
	x.eachDistrict(x.all[id].bounds(), func(_, _ int, lamps *[]LampID) {
		*lamps = slices.DeleteFunc(*lamps, func(listed LampID) bool { return listed == id })
	})
	x.all[id] = fixture{}
}

func (x *lampIndex) newEdition() {
	if x.shared {
		x.all, x.shared = slices.Clone(x.all), false
	}
	x.editions++
	x.edition = x.editions
}

func (x *lampIndex) snapshot() (lampLayout, bitset.Set) {
	x.shared = true
	return x.lampLayout, slices.Clone(x.lit)
}

func (x *lampIndex) restore(layout lampLayout, lit bitset.Set) {
	x.lit = append(x.lit[:0], lit...)
	if layout.edition == x.edition {
		return
	}
	x.lampLayout, x.shared = layout, true
	for i := range x.districts {
		x.districts[i] = x.districts[i][:0]
	}
	for id, lamp := range x.all {
		if lamp.present {
			x.list(LampID(id))
		}
	}
}
