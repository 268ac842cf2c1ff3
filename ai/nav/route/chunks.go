package route

import "tiptoe/ai/geom"

// The map is cut into square chunks, so that an edit or a search touches
// memory only where it happens.
const (
	chunkShift = 5
	chunkSide  = 1 << chunkShift
	chunkCells = chunkSide * chunkSide
)

// chunking numbers the chunks of a map in reading order.
type chunking struct{ across, count int32 }

func chunksOf(t *terrain) chunking {
	across := t.width>>chunkShift + 1
	return chunking{across, across * (t.height>>chunkShift + 1)}
}

func (k chunking) of(c geom.Cell) int32 { return c.Y>>chunkShift*k.across + c.X>>chunkShift }

func inChunk(c geom.Cell) int32 { return c.Y&(chunkSide-1)<<chunkShift | c.X&(chunkSide-1) }
