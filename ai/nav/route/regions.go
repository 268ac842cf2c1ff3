package route

import (
	"slices"

	"tiptoe/ai/geom"
)

// regions knows which cells are connected. Each chunk labels its own patches
// of floor, and patches that touch across a border share a region. An edit
// relabels one chunk, and regions are rejoined only if its patches changed.
type regions struct {
	chunking
	chunks     []chunk
	labels     [][chunkCells]uint16 // a cell's patch within its chunk, from 1; 0 if closed
	soleRegion []int32              // by chunk: the region of all its patches, or mixed
	region     []int32              // by patch
	edited     []int32
	borders    []border // scratch
}

type chunk struct {
	first, patches int32       // its patches are numbered from first+1
	borders        [2][]border // with the chunks to the west and north
	edited         bool
}

type border struct{ mine, theirs uint16 }

const mixed = -1

func newRegions(t *terrain) regions {
	k := chunksOf(t)
	r := regions{chunking: k, chunks: make([]chunk, k.count), soleRegion: make([]int32, k.count)}
	r.labels = make([][chunkCells]uint16, k.count)
	for i := range k.count {
		r.edit(i)
	}
	r.refresh(t)
	return r
}

func (r *regions) edit(chunk int32) {
	if !r.chunks[chunk].edited {
		r.chunks[chunk].edited = true
		r.edited = append(r.edited, chunk)
	}
}

// at returns the region of an open cell.
func (r *regions) at(c geom.Cell) int32 {
	i := r.of(c)
	if r.soleRegion[i] != mixed {
		return r.soleRegion[i]
	}
	return r.region[r.chunks[i].first+int32(r.labels[i][inChunk(c)])]
}

// refresh catches up with the edits.
func (r *regions) refresh(t *terrain) {
	changed := false
	for _, i := range r.edited {
		patches := labelPatches(t, geom.Cell{X: i % r.across * chunkSide, Y: i / r.across * chunkSide}, &r.labels[i])
		changed = changed || patches != r.chunks[i].patches
		r.chunks[i].patches, r.chunks[i].edited = patches, false
	}
	for _, i := range r.edited {
		for side, back := range [2]int32{1, r.across} {
			before, after := r.findBorders(i, side, back), r.findBorders(i+back, side, back)
			changed = changed || before || after
		}
	}
	r.edited = r.edited[:0]
	if changed {
		r.join()
	}
}

// findBorders lists the patches that meet on a chunk's west (0) or north (1)
// side, and reports whether the list changed.
func (r *regions) findBorders(i int32, side int, back int32) bool {
	if i >= r.count || i < back || side == 0 && i%r.across == 0 {
		return false
	}
	stride, opposite := chunkSide, chunkSide-1
	if side == 1 {
		stride, opposite = 1, chunkCells-chunkSide
	}
	r.borders = r.borders[:0]
	for n := range chunkSide {
		t := border{r.labels[i][n*stride], r.labels[i-back][n*stride+opposite]}
		if t.mine != 0 && t.theirs != 0 && !slices.Contains(r.borders, t) {
			r.borders = append(r.borders, t)
		}
	}
	known := &r.chunks[i].borders[side]
	changed := !slices.Equal(*known, r.borders)
	*known = append((*known)[:0], r.borders...)
	return changed
}

func (r *regions) join() {
	r.region = append(r.region[:0], 0)
	for i := range r.count {
		c := &r.chunks[i]
		c.first = int32(len(r.region)) - 1
		for patch := range c.patches {
			r.region = append(r.region, c.first+1+patch)
		}
		for side, back := range [2]int32{1, r.across} {
			for _, t := range c.borders[side] {
				unite(r.region, c.first+int32(t.mine), r.chunks[i-back].first+int32(t.theirs))
			}
		}
	}
	for i, c := range r.chunks {
		own := r.region[c.first+1:][:c.patches]
		r.soleRegion[i] = mixed
		for n, lower := range own {
			own[n] = r.region[lower]
		}
		if len(own) > 0 && slices.Min(own) == slices.Max(own) {
			r.soleRegion[i] = own[0]
		}
	}
}
