package route

import "tiptoe/ai/geom"

// flood is Dijkstra's search from one cell. Its queue is three buckets, each
// one straight step wide: no cell can improve another of its own bucket, so
// they need no sorting.
type flood struct {
	chunking
	land    *terrain
	pageOf  []*page // by chunk; nil where the flood has not been
	pages   []*page // those in use come first
	used    int
	buckets [3][]geom.Cell // the current one and the two beyond
	next    int            // in the current bucket
	ring    cost           // the current bucket's least cost
}

type page struct {
	marks [chunkCells]mark
	chunk int32
}

// mark is a cell's cost, a flag, and the heading it was reached along. It is
// zero until the cell is reached.
type mark int64

const (
	settled   mark = 1 << 4
	costShift      = 5
)

func (m mark) arrival() heading { return heading(m & 15) }

func (m mark) cost() cost { return cost(m >> costShift) }

func (m mark) tiles() float32 { return tiles(m.cost()) }

func newFlood(land *terrain) flood {
	k := chunksOf(land)
	return flood{chunking: k, land: land, pageOf: make([]*page, k.count)}
}

// begin starts afresh, at the price of one step for each chunk visited before.
func (f *flood) begin(source geom.Cell) {
	for _, p := range f.pages[:f.used] {
		f.pageOf[p.chunk] = nil
	}
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	f.used, f.next, f.ring = 0, 0, 0
	if f.land.open(source) {
		f.reach(source, 0, anyHeading)
	}
}

func (f *flood) mark(c geom.Cell) mark {
	if p := f.pageOf[f.of(c)]; p != nil {
		return p.marks[inChunk(c)]
	}
	return 0
}

func (f *flood) addPage(chunk int32) *page {
	if f.used == len(f.pages) {
		f.pages = append(f.pages, new(page))
	}
	p := f.pages[f.used]
	*p = page{chunk: chunk}
	f.pageOf[chunk] = p
	f.used++
	return p
}

func (f *flood) reach(c geom.Cell, total cost, arrival heading) {
	p := f.pageOf[f.of(c)]
	if p == nil {
		p = f.addPage(f.of(c))
	}
	m := &p.marks[inChunk(c)]
	if *m == 0 || total < m.cost() {
		*m = mark(total)<<costShift | mark(arrival)
		bucket := &f.buckets[uint32(total-f.ring)/uint32(straightCost)]
		*bucket = append(*bucket, c)
	}
}

// floodWork is the work of one [flood.step].
const floodWork = 2

// step takes one cell off the queue and settles it. The queue must hold one.
func (f *flood) step() {
	for b := &f.buckets; f.next == len(b[0]); f.ring += straightCost {
		b[0], b[1], b[2], f.next = b[1], b[2], b[0][:0], 0
	}
	c := f.buckets[0][f.next]
	f.next++
	m := &f.pageOf[f.of(c)].marks[inChunk(c)]
	if *m&settled != 0 {
		return
	}
	*m |= settled
	total := m.cost()
	for ways := f.land.around(c).onward(m.arrival()); ways != 0; ways &= ways - 1 {
		h := ways.first()
		f.reach(c.Add(h.step()), total+h.cost(), h)
	}
}
