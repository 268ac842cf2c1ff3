package render

import (
	"sort"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/game/window/render/terrain"
	"tiptoe/levels"
	"tiptoe/world"
)

// longestPiece is the most tiles along a side of one piece of furniture.
const longestPiece = 24

// furnishing is a piece of furniture with all that is settled once for a level.
type furnishing struct {
	levels.Patch
	facing geom.Cell
	joins  [4]bool
}

// furnish divides a level's furniture into the pieces that are drawn, from north to south.
// It leaves out what hides, which is drawn for as long as its hiding place is there.
func furnish(level view.Level) (pieces []furnishing) {
	for patch := range level.FurniturePatches(longestPiece) {
		drawing := art.DrawingOf(patch.Kind)
		if drawing.Draw == nil || patch.Kind.Type().Hides {
			continue
		}
		facing := facingOf(level, patch)
		for _, part := range split(patch, drawing.Span) {
			piece := furnishing{Patch: part, facing: facing}
			if drawing.Layout == art.Line {
				piece.facing, piece.joins = geom.C(1, 0), joinsOf(level, part)
			}
			pieces = append(pieces, piece)
		}
	}
	sort.SliceStable(pieces, func(a, b int) bool { return pieces[a].Min.Y < pieces[b].Min.Y })
	return pieces
}

// split cuts a patch into nearly equal parts of at most span tiles a side. A span of 0 leaves it whole.
func split(patch levels.Patch, span int) (parts []levels.Patch) {
	if span == 0 {
		span = longestPiece
	}
	width, height := int(patch.Max.X-patch.Min.X)+1, int(patch.Max.Y-patch.Min.Y)+1
	columns, rows := (width-1)/span+1, (height-1)/span+1
	for i := range columns * rows {
		x, y := i%columns, i/columns
		parts = append(parts, levels.Patch{
			Piece: patch.Piece,
			Min:   patch.Min.Add(geom.C(x*width/columns, y*height/rows)),
			Max:   patch.Min.Add(geom.C((x+1)*width/columns-1, (y+1)*height/rows-1)),
		})
	}
	return parts
}

// facingOf returns the way that a patch is said to face. Failing that it is the best that suits its shape:
// toward open floor, with its back to a wall. What can be walked over turns to a table first, as a chair does.
func facingOf(level view.Level, patch levels.Patch) (best geom.Cell) {
	if patch.Facing != 0 {
		return geom.Sides[patch.Facing-1]
	}
	size, bestScore := geom.Cell{X: patch.Max.X - patch.Min.X, Y: patch.Max.Y - patch.Min.Y}, -1
	isChair := patch.Kind.Type().Word == "chair"
	for _, facing := range [...]geom.Cell{{Y: 1}, {X: 1}, {X: -1}, {Y: -1}} {
		depth, width := size.X, size.Y
		if facing.X == 0 {
			depth, width = width, depth
		}
		ahead, score := level.Tile(beyond(patch, facing)), 0
		for _, holds := range [...]bool{
			isChair && ahead == world.Cover,
			isChair || depth == width || depth > width == (art.DrawingOf(patch.Kind).Layout == art.Deep),
			ahead.Walkable() || patch.Kind.Type().Tile == world.Floor && !patch.Kind.Type().Hides,
			level.Tile(beyond(patch, opposite(facing))) == world.Wall,
		} {
			if score *= 2; holds {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = facing, score
		}
	}
	return best
}

// beyond returns the cell just outside the middle of a side of a patch.
func beyond(patch levels.Patch, side geom.Cell) geom.Cell {
	along := func(low, high, step int32) int32 { return [...]int32{low - 1, (low + high) / 2, high + 1}[step+1] }
	return geom.Cell{X: along(patch.Min.X, patch.Max.X, side.X), Y: along(patch.Min.Y, patch.Max.Y, side.Y)}
}

// joinsOf says on which sides a tile of a line has more of it. An end runs on to a wall, a door or other furniture.
func joinsOf(level view.Level, tile levels.Patch) (joins [4]bool) {
	same := func(side int) bool { return level.Furniture(tile.Min.Add(geom.Sides[side%4])).Kind == tile.Kind }
	for side, step := range geom.Sides {
		isEnd := !same(side+1) && !same(side+3) && tile.Kind.Type().Tile != world.Wall
		joins[side] = same(side) || isEnd && level.Tile(tile.Min.Add(step)) != world.Floor
	}
	return joins
}

// furnishings adds the level's furniture in view: what stands on the floor, or what hangs overhead.
func (f *frame) furnishings(overhead bool) {
	area := f.view.Grow(1)
	first := sort.Search(len(f.pieces), func(i int) bool { return float32(f.pieces[i].Min.Y+longestPiece) >= area.Min.Y })
	for i := first; i < len(f.pieces) && float32(f.pieces[i].Min.Y) <= area.Max.Y; i++ {
		p := &f.pieces[i]
		if float32(p.Min.X) > area.Max.X || float32(p.Max.X+1) < area.Min.X || float32(p.Max.Y+1) < area.Min.Y || art.DrawingOf(p.Kind).Overhead != overhead {
			continue
		}
		if f.isWhole(p) {
			f.furnishing(p)
			continue
		}
		for _, tile := range split(p.Patch, 1) {
			if part := (furnishing{tile, p.facing, p.joins}); f.isWhole(&part) {
				f.furnishing(&part)
			}
		}
	}
}

// isWhole reports whether none of a piece's tiles has been changed in the sandbox.
func (f *frame) isWhole(p *furnishing) bool {
	if f.world.Version() == 0 {
		return true
	}
	for c := range terrain.Cells(f.world, geom.Rect{Min: p.Min.Center(), Max: p.Max.Center()}) {
		if f.world.Tile(c) != p.Kind.Type().Tile {
			return false
		}
	}
	return true
}

func (f *frame) furnishing(p *furnishing) {
	middle, half := p.Min.Center().Lerp(p.Max.Center(), 0.5), p.Max.Vec().Sub(p.Min.Vec()).Add(geom.V(1, 1)).Scale(0.5)
	if p.facing.X == 0 {
		half.X, half.Y = half.Y, half.X
	}
	light := f.world.Light(middle)
	if p.Kind.Type().Tile == world.Wall { // No light gets inside, so it takes the best from round about.
		for _, side := range geom.Sides {
			light = max(light, f.world.Light(beyond(p.Patch, side).Center()))
		}
	}
	palette := f.scene.Level().Palette()
	art.DrawingOf(p.Kind).Draw(f.pen(middle).Lit(light).Facing(p.facing.Vec()), art.Furnishing{
		Depth: half.X, Width: half.Y, Luck: paint.Scatter(p.Min), Time: f.time, Joins: p.joins,
		Own: art.ColorOf(p.Color), Wood: art.ColorOf(palette.Wood), Cloth: art.ColorOf(palette.Cloth), Trim: art.ColorOf(palette.Trim),
	})
}

// hidingPlace draws the furniture that the level gives it, or else a wardrobe.
func (f *frame) hidingPlace(at geom.Cell) {
	level := f.scene.Level()
	if patch := (levels.Patch{Piece: level.Furniture(at), Min: at, Max: at}); patch.Kind.Type().Hides {
		f.furnishing(&furnishing{Patch: patch, facing: facingOf(level, patch)})
	} else {
		f.againstWall(at).Wardrobe()
	}
	f.pen(at.Center()).Concealing()
}
