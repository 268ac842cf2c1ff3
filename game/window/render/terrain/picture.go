package terrain

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	// piecePixels is the side of a piece of a level's picture, at full size.
	piecePixels = 512
	// maxHalvings is how many times a piece is halved for a distant view.
	maxHalvings = 4
	// maxPieces is the most pieces in view. A wider view gets the default look.
	maxPieces = 1200
	// sparePixels bounds what is kept of pieces out of view.
	sparePixels = 32 * piecePixels * piecePixels
	// piecesAFrame is how many pieces may be painted in a frame. The first frame may fill a window, so that a level does not open in the default look.
	piecesAFrame, piecesAtFirst = 12, 48
)

// picture caches a level's own art in pieces, each at about the size it is shown.
type picture struct {
	art     levels.Art
	size    geom.Vec // Of a piece, in tiles.
	pieces  map[image.Point]piece
	scratch []byte
	inView  image.Rectangle
}

// piece has a border of one pixel, so that filtering leaves no seams.
type piece struct {
	image    *ebiten.Image
	halvings int
}

func newPicture(art levels.Art) *picture {
	tile := art.TileSize()
	return &picture{art: art, size: geom.V(piecePixels/float32(tile.X), piecePixels/float32(tile.Y)), pieces: map[image.Point]piece{}}
}

// update paints some of the pieces that a view of a map lacks, and reports whether it has them all.
func (p *picture) update(cam paint.Camera, width, height int) (whole bool) {
	tile := p.art.TileSize()
	p.inView = blocks(cam.View(), p.size, (width*tile.X-1)/piecePixels+1, (height*tile.Y-1)/piecePixels+1)
	if p.inView.Dx()*p.inView.Dy() > maxPieces {
		p.inView = image.Rectangle{}
		return false
	}
	halvings := 0
	for halvings < maxHalvings && p.size.X*cam.Zoom <= float32(int(piecePixels/2)>>halvings) {
		halvings++
	}
	whole = true
	painted, budget := 0, piecesAFrame
	if len(p.pieces) == 0 {
		budget = piecesAtFirst
	}
	for i := range p.inView.Dx() * p.inView.Dy() {
		at := p.inView.Min.Add(image.Pt(i%p.inView.Dx(), i/p.inView.Dx()))
		if old, ok := p.pieces[at]; painted < budget && (!ok || old.halvings != halvings) {
			painted++
			p.drop(at)
			p.pieces[at] = p.paint(at, halvings)
		} else if !ok {
			whole = false
		}
	}
	if painted > 0 {
		p.trim()
	}
	return whole
}

func (p *picture) paint(at image.Point, halvings int) piece {
	area := image.Rect(0, 0, piecePixels, piecePixels).Add(at.Mul(piecePixels)).Inset(-1 << halvings)
	side := area.Dx()
	p.scratch = append(p.scratch[:0], make([]byte, 4*side*side)...)
	p.art.Draw(&image.RGBA{Pix: p.scratch, Stride: 4 * side, Rect: area})
	for range halvings {
		halve(p.scratch, side)
		side /= 2
	}
	result := piece{ebiten.NewImage(side, side), halvings}
	result.image.WritePixels(p.scratch[:4*side*side])
	return result
}

// halve shrinks a square of RGBA pixels in place, averaging each four.
func halve(pix []byte, side int) {
	half, row := side/2, 4*side
	for y := range half {
		above, below, out := pix[2*y*row:], pix[(2*y+1)*row:], pix[4*half*y:][:4*half]
		for i := range out {
			from := 2*i - i%4
			out[i] = byte((int(above[from]) + int(above[from+4]) + int(below[from]) + int(below[from+4]) + 2) / 4)
		}
	}
}

func (p *picture) drop(at image.Point) {
	if old, ok := p.pieces[at]; ok {
		old.image.Deallocate()
		delete(p.pieces, at)
	}
}

func (p *picture) trim() {
	spare := sparePixels
	for at, piece := range p.pieces {
		if !at.In(p.inView) {
			if spare -= piecePixels * piecePixels >> (2 * piece.halvings); spare < 0 {
				p.drop(at)
			}
		}
	}
}

func (p *picture) draw(dst *ebiten.Image, cam paint.Camera) {
	options := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterPixelated, DisableMipmaps: true}
	if p.size.X*cam.Zoom < piecePixels {
		options.Filter = ebiten.FilterLinear
	}
	for at, piece := range p.pieces {
		if !at.In(p.inView) {
			continue
		}
		var corners [4]ebiten.Vertex
		for i := range corners {
			x, y, side := i%2, i/2, piecePixels>>piece.halvings
			to := cam.ToScreen(geom.V(float32(at.X+x)*p.size.X, float32(at.Y+y)*p.size.Y))
			corners[i] = ebiten.Vertex{
				DstX: to.X, DstY: to.Y, SrcX: float32(1 + x*side), SrcY: float32(1 + y*side),
				ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
			}
		}
		dst.DrawTriangles32(corners[:], []uint32{0, 1, 2, 1, 2, 3}, piece.image, &options)
	}
}
