package contract

// plan is a place while it is painted, round the origin. Later shapes cover earlier ones.
type plan struct {
	*grid
	*random
	// rx and ry are about half the width and the height that the place should have.
	rx, ry int
}

// ground paints an area with no wall round it.
func (p *plan) ground(s shape, use *purpose) { p.fill(s, tile{piece: bare, area: &area{purpose: use}}) }

func (p *plan) fill(s shape, with tile) {
	for _, at := range s.tiles() {
		*p.at(at) = with
	}
}

// flood paints water.
func (p *plan) flood(s shape) { p.fill(s, tile{piece: water}) }

// enclose paints an area, and a fence on the tiles round it.
func (p *plan) enclose(s shape, use *purpose, fence piece) {
	tiles, inside := s.tiles(), &area{purpose: use}
	for _, at := range tiles {
		for near := range points(square(at, 1)) {
			*p.at(near) = tile{piece: fence, edge: true}
		}
	}
	for _, at := range tiles {
		*p.at(at) = tile{piece: bare, area: inside}
	}
}

// room paints an area, and a wall round it.
func (p *plan) room(s shape, use *purpose) { p.enclose(s, use, wall) }

// surround paints the public ground round everything that is painted so far.
func (p *plan) surround(use *purpose) {
	const width = 5
	outside := &area{purpose: use}
	for at := range points(p.painted()) {
		if t := p.at(at); t.piece == 0 || t.area == outside {
			continue
		}
		for _, step := range sides {
			if t := p.at(at.Add(step)); t.piece == 0 || t.area == outside {
				p.paintEmpty(disc(at, width), outside)
				break
			}
		}
	}
}

func (p *plan) paintEmpty(s shape, with *area) {
	for at := range points(s.bounds) {
		if p.at(at).piece == 0 && s.has(at) {
			*p.at(at) = tile{piece: bare, area: with}
		}
	}
}

// Sizes from wall to wall.
const (
	passageWidth = 4
	smallestRoom = 6
	largestRoom  = 12
)

// cut returns the part of a frame between two distances along its width, or else its height.
func (f frame) cut(alongWidth bool, from, to int) frame {
	if alongWidth {
		return frame{f.left + from, f.top, f.left + to, f.bottom}
	}
	return frame{f.left, f.top + from, f.right, f.top + to}
}

func (f frame) extent() (wide bool, long, short int) {
	size := f.size()
	return size.X >= size.Y, max(size.X, size.Y), min(size.X, size.Y)
}

// row divides a frame into rooms of about a length, one after another.
func (p *plan) row(f frame, length int, rooms *deck) {
	wide, long, _ := f.extent()
	count, from := max(1, (long+length/2)/length), 0
	for i := 1; i <= count; i++ {
		to := long * i / count
		if i < count {
			to += p.Between(-1, 1)
		}
		p.room(f.cut(wide, from, to).inside(), rooms.deal())
		from = to
	}
}

// wing divides a frame into rooms, with passages between them where there is space.
func (p *plan) wing(f frame, passage *purpose, rooms *deck) {
	wide, _, short := f.extent()
	if short <= largestRoom {
		p.row(f, p.Between(8, 11), rooms)
		return
	}
	from := (short - passageWidth) / 2
	if from < smallestRoom {
		from = (short - passageWidth) * p.Intn(2)
	}
	for _, side := range []frame{f.cut(!wide, 0, from), f.cut(!wide, from+passageWidth, short)} {
		if _, _, depth := side.extent(); depth > largestRoom+passageWidth {
			p.wing(side, passage, rooms)
		} else if depth > 0 {
			p.row(side, p.Between(8, 11), rooms)
		}
	}
	p.room(f.cut(!wide, from, from+passageWidth).inside(), passage)
}

// ranges lays four wings of a depth along the sides of a frame, and returns the frame between them.
func (p *plan) ranges(f frame, depth int, passage *purpose, rooms *deck) frame {
	in := f.inset(depth)
	for _, side := range []frame{
		{f.left, f.top, f.right, in.top}, {f.left, in.bottom, f.right, f.bottom},
		{f.left, in.top, in.left, in.bottom}, {in.right, in.top, f.right, in.bottom},
	} {
		p.wing(side, passage, rooms)
	}
	return in
}

// cloister paints a covered walk round the inside of a frame, and a court in its middle.
func (p *plan) cloister(f frame, walk, court *purpose) {
	p.room(f.inside(), walk)
	open := f.inset(passageWidth)
	p.ground(open.inside(), court)
	for at := range points(open.inside().bounds.Inset(-1)) {
		if !open.inside().has(at) && (at.X-open.left+at.Y-open.top)%3 == 0 {
			p.at(at).piece = pillar
		}
	}
}

// sectors divides a shape into rooms between two angles round a center.
func (p *plan) sectors(s shape, center point, from, to, step int, rooms *deck) {
	size := s.bounds.Union(square(center, 0)).Size()
	for angle := from; angle < to; angle += step {
		p.room(s.and(wedge(center, angle, min(to, angle+step), size.X, size.Y)), rooms.deal())
	}
}

// sites finds up to count frames that lie on open ground of a purpose with a lane round them, and has each built on before it finds the next.
func (p *plan) sites(on *purpose, count int, largest point, build func(frame)) {
	const lane, tries = 3, 900
	bounds := p.painted()
	for try := 0; try < tries && count > 0; try++ {
		// The first tries look for large sites, and the last are content with small ones.
		shrink := func(n int) int { return n - (n-smallestRoom)*try/tries }
		size := pt(shrink(largest.X), shrink(largest.Y))
		if p.chance(50) {
			size = pt(size.Y, size.X)
		}
		corner := bounds.Min.Add(pt(p.Intn(bounds.Dx()), p.Intn(bounds.Dy())))
		if f := (frame{corner.X, corner.Y, corner.X + size.X, corner.Y + size.Y}); p.isOpen(f.inset(-lane-1), on) {
			build(f)
			count--
		}
	}
}

func (p *plan) isOpen(f frame, on *purpose) bool {
	for at := range points(f.inside().bounds) {
		if t := p.at(at); t.piece != bare || t.area.purpose != on {
			return false
		}
	}
	return true
}

// outbuildings puts up to count small houses on open ground of a purpose.
func (p *plan) outbuildings(on *purpose, count int, rooms *deck) {
	p.sites(on, count, pt(24, 9), func(f frame) { p.row(f, 10, rooms) })
}
