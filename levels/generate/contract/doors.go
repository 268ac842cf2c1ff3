package contract

import "slices"

// mason cuts a site's doors and windows.
type mason struct{ *site }

// crossing is a place where a door could cut the wall between two areas.
type crossing struct {
	// at is the wall's tile beside the first area, and step leads on through the wall.
	at, step point
	// thick is set if the wall has a second tile there.
	thick bool
}

// border is the wall between two areas, of which a is of the lower class.
type border struct {
	a, b      *area
	crossings []crossing
}

// borders finds every wall that has an area on each side.
func (m *mason) borders() []*border {
	var all []*border
	known := map[[2]*area]*border{}
	for p := range points(m.bounds) {
		for _, step := range sides {
			c := crossing{at: p, step: step}
			a, b := m.at(p.Sub(step)).area, m.at(p.Add(step)).area
			if !m.at(p).edge || a == nil {
				continue
			}
			if c.thick = b == nil && m.at(p.Add(step)).edge; c.thick {
				b = m.at(p.Add(step.Mul(2))).area
			}
			if b == nil || !m.comesFirst(a, b) || !m.canCut(c, a, b) {
				continue
			}
			if known[[2]*area{a, b}] == nil {
				all = append(all, &border{a: a, b: b})
				known[[2]*area{a, b}] = all[len(all)-1]
			}
			known[[2]*area{a, b}].crossings = append(known[[2]*area{a, b}].crossings, c)
		}
	}
	return all
}

func (m *mason) comesFirst(a, b *area) bool {
	return a.class < b.class || a.class == b.class && m.index(a.tiles[0]) < m.index(b.tiles[0])
}

// canCut reports whether a door at a crossing would join just these two areas, and keep its distance from other doors.
func (m *mason) canCut(c crossing, a, b *area) bool {
	for p := range points(square(c.at, 2)) {
		if t := m.at(p); t.clear && t.area == nil {
			return false
		}
	}
	depth := 1
	for _, aside := range []point{across(c.step), across(c.step).Mul(-1)} {
		jamb, behind := m.at(c.at.Add(aside)), m.at(c.at.Add(c.step).Add(aside))
		// A slanting wall needs a jamb added, on the first area's floor.
		if !jamb.edge && (!c.thick || jamb.area != a || jamb.clear) || c.thick && !behind.edge && behind.area != b {
			return false
		}
	}
	if c.thick {
		depth = 2
	}
	return m.walkable(c.at.Sub(c.step)) && m.walkable(c.at.Sub(c.step.Mul(2))) && m.walkable(c.at.Add(c.step.Mul(depth)))
}

// cutDoors joins the areas, and walls up those that cannot be joined.
func (m *mason) cutDoors() {
	borders, joined := shuffled(m.random, m.borders()), groups{}
	for _, a := range m.areas {
		for _, b := range a.touches {
			joined.join(a, b)
		}
	}
	for _, pass := range []func(*border) int{
		m.usualDoors,
		// No way to another room may lead through the vault, which will be locked.
		func(b *border) int {
			return one(b.a.class != outside && b.b.class != vault && joined.root(b.a) != joined.root(b.b))
		},
		// A second door makes a room a way round, rather than a trap.
		func(b *border) int { return one(b.a.class != outside && !b.isCut() && len(b.b.ways) < 2) },
	} {
		for _, b := range borders {
			for range pass(b) {
				if m.open(b) && b.b.class != vault {
					joined.join(b.a, b.b)
				}
			}
		}
	}
	m.cutEntrances(filter(borders, func(b *border) bool { return b.a.class == outside && b.b.class != outside && b.b.class != vault }))
	reach := m.distances(m.walkable, largest(m.areasOf(outside)).tiles[0])
	m.wallUp(func(a *area) bool {
		return !slices.ContainsFunc(a.tiles, func(p point) bool { return reach.to(p) < far })
	})
	for _, b := range borders {
		m.cutWindows(b)
	}
}

func (b *border) isCut() bool {
	return slices.ContainsFunc(b.b.ways, func(w way) bool { return w.to == b.a })
}

// usualDoors returns how many doors a builder would put between two areas.
func (m *mason) usualDoors(b *border) int {
	switch {
	case b.a.class == outside || b.b.class == vault:
		return 0
	case b.b.class <= hall:
		return min(4, 1+len(b.crossings)/22)
	case b.a.class == hall:
		return one(len(b.crossings) > 2 || len(b.b.ways) == 0)
	}
	return one(m.chance(30))
}

// cutEntrances opens the ways in, far apart.
func (m *mason) cutEntrances(borders []*border) {
	for tries := 0; tries < 12 && len(m.entrances) < m.grade.entrances && len(borders) > 0; tries++ {
		var best *border
		var bestCrossing crossing
		bestScore := -far
		for _, b := range borders {
			for _, c := range b.crossings {
				score := gap(c.at, m.entrances, 60) + m.Intn(12) - 8*one(c.thick) - 14*one(b.b.class == room)
				if score > bestScore && m.canCut(c, b.a, b.b) {
					best, bestCrossing, bestScore = b, c, score
				}
			}
		}
		if best != nil {
			m.cut(best, bestCrossing)
			m.entrances = append(m.entrances, best.b.ways[len(best.b.ways)-1])
		}
	}
}

// open cuts one more door in a border, in a straight stretch and away from the second area's other doors if it can.
func (m *mason) open(b *border) bool {
	free := filter(b.crossings, func(c crossing) bool { return m.canCut(c, b.a, b.b) })
	if len(free) == 0 {
		return false
	}
	m.cut(b, least(free, func(c crossing) int {
		return 12*one(c.thick) + 6*one(!m.isStraight(c, b)) - gap(c.at, b.b.ways, 14) + m.Intn(5)
	}))
	return true
}

// isStraight reports whether the wall goes on between the same areas on both sides of a crossing.
func (m *mason) isStraight(c crossing, b *border) bool {
	aside := across(c.step)
	return !c.thick && slices.Contains(b.crossings, crossing{at: c.at.Add(aside), step: c.step}) &&
		slices.Contains(b.crossings, crossing{at: c.at.Sub(aside), step: c.step})
}

// cut makes a door at a crossing, or an open arch between areas that everybody passes through.
func (m *mason) cut(b *border, c crossing) {
	aside, opening := across(c.step), []point{c.at}
	fence, leaf := m.at(c.at).piece, door
	if b.b.class <= hall && (b.a.class.indoors() == b.b.class.indoors()) && m.isStraight(c, b) {
		leaf, opening = bare, append(opening, c.at.Add(aside), c.at.Sub(aside))
	}
	if c.thick {
		behind := c.at.Add(c.step)
		*m.at(behind), b.b.tiles = tile{piece: bare, area: b.b}, append(b.b.tiles, behind)
		for _, jamb := range []point{c.at.Add(aside), c.at.Sub(aside)} {
			*m.at(jamb), b.a.tiles = tile{piece: fence, edge: true}, slices.DeleteFunc(b.a.tiles, jamb.Eq)
		}
	}
	for _, p := range opening {
		*m.at(p) = tile{piece: leaf}
		for i := -2; i <= 2; i++ {
			t := m.at(p.Add(c.step.Mul(i)))
			t.clear, t.used = t.piece.walkable(), true
		}
	}
	b.a.ways, b.b.ways = append(b.a.ways, way{c.at, c.step.Mul(-1), b.b}), append(b.b.ways, way{c.at, c.step, b.a})
}

// cutWindows glazes parts of a wall between a room and the open air.
func (m *mason) cutWindows(b *border) {
	if b.a.class.indoors() || !b.b.class.indoors() || b.b.class == vault || m.chance(30) {
		return
	}
	for _, c := range b.crossings {
		if t := m.at(c.at); t.piece == wall && t.edge && (c.at.X+c.at.Y)%5 < 2 && m.isStraight(c, b) && m.canCut(c, b.a, b.b) {
			t.piece = window
		}
	}
}
