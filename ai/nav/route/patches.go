package route

import "tiptoe/ai/geom"

// labelPatches numbers the connected patches of floor in one chunk from 1, in
// reading order, and returns how many there are. As corners cannot be cut,
// cells that share no edge are not neighbours here.
func labelPatches(t *terrain, origin geom.Cell, labels *[chunkCells]uint16) int32 {
	var lower [chunkCells/2 + 1]int32
	var runs int32
	for i := range int32(chunkCells) {
		x, y := i%chunkSide, i/chunkSide
		if !t.open(origin.Add(geom.Cell{X: x, Y: y})) {
			labels[i] = 0
			continue
		}
		starts := x == 0 || labels[i-1] == 0
		if starts {
			runs++
			lower[runs] = runs
		}
		labels[i] = uint16(runs)
		if y > 0 && labels[i-chunkSide] != 0 && (starts || labels[i-chunkSide-1] == 0) {
			unite(lower[:], runs, int32(labels[i-chunkSide]))
		}
	}
	var patchOf [len(lower)]uint16
	var patches int32
	for run := int32(1); run <= runs; run++ {
		if lower[run] == run {
			patches++
			patchOf[run] = uint16(patches)
		}
		patchOf[run] = patchOf[lower[run]]
	}
	for i, run := range labels {
		labels[i] = patchOf[run]
	}
	return patches
}

// unite merges two sets of a forest in which each member names a lower one,
// and the lowest names itself.
func unite(lower []int32, a, b int32) {
	a, b = lowest(lower, a), lowest(lower, b)
	lower[max(a, b)] = min(a, b)
}

func lowest(lower []int32, member int32) int32 {
	for lower[member] != member {
		lower[member] = lower[lower[member]]
		member = lower[member]
	}
	return member
}
