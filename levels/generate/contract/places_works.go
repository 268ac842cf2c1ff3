package contract

// docks is a quay below a row of sheds, with ships along its piers.
func (p *plan) docks() {
	rx, shore := p.rx*11/10, -p.ry/8
	back := shore - 18 - p.ry/3
	p.enclose(box(-rx, back, rx, shore+1), quay, railing)
	sheds := p.deck(warehouse, dormitory, office, warehouse, mess, workshop, guardroom)
	for x := -rx; x+12 < rx; {
		right := min(rx, x+p.Between(16, 26))
		p.wing(frame{x, back - p.Intn(5), right, back + 8 + p.Intn(p.ry/3)}, corridor, sheds)
		x = right + p.Between(4, 7)
	}
	p.surround(street)
	p.flood(union(box(-rx-7, shore, rx+7, shore+p.ry), oval(pt(0, shore+p.ry-1), rx+6, p.ry/2+6).and(box(-far, shore, far, far))))

	berths := 2 * rx / 23
	flagship, cabins := p.Intn(berths), p.deck(cabin, dormitory, cabin, kitchen)
	for i := range berths {
		x, length := -rx+2+2*rx*i/berths+p.Intn(2), max(26, p.percent(p.ry, 85, 130))
		p.ground(box(x, shore, x+5, shore+length), pier)
		stern := cabins.deal()
		if i == flagship {
			stern = treasury
		}
		p.ship(pt(x+11, shore+3), length, stern)
	}
}

// ship paints a hull that points south from the middle of its stern.
func (p *plan) ship(stern point, length int, aft *purpose) {
	const beam = 6
	x, y := stern.X, stern.Y
	hull := union(octagon(pt(x, y+length/3), beam, length/3, 2), oval(pt(x, y+length/2), beam-1, length/2).and(box(-far, y+length/2, far, far)))
	p.room(hull, shipDeck)
	p.room(hull.and(box(-far, y, far, y+7)), aft)
	if from := y + p.Between(13, 15); length >= 30 {
		p.room(hull.and(box(-far, from, far, from+length/5)), hold)
	}
}

// railway is a long yard of standing trains, between a station and a roundhouse.
func (p *plan) railway() {
	const gauge, carriage = 10, 14
	rx, tracks := p.rx*11/10+14, max(3, p.ry/8)
	top, slant := -tracks*gauge/2, p.Between(2, 6)
	bottom := top + tracks*gauge + 5
	p.enclose(polygon(pt(-rx, top), pt(rx-tracks*slant, top), pt(rx, bottom), pt(-rx+tracks*slant/2, bottom)), sidings, railing)

	express := p.Between(1, tracks-1)
	coaches, wagons := p.deck(coach, dormitory, tearoom, cabin), p.deck(hold, store, hold, cellar)
	for track := range tracks {
		y, first, last := top+4+track*gauge, -rx+(track+1)*slant/2+4, rx-(tracks-track)*slant-4
		p.ground(box(first-3, y+1, last+3, y+5), railBed)
		for _, at := range box(first-3, y+2, last+3, y+4).tiles() {
			p.at(at).piece = rails
		}
		// The coaches of the express open into each other, and wagons stand apart.
		coupling := 4 * one(track != express)
		cars := (last - first) / (carriage + coupling)
		for car := range cars {
			x, use := first+car*(carriage+coupling), wagons.deal()
			switch {
			case track == express && car == cars-1:
				p.room(union(box(x, y, x+10, y+6), oval(pt(x+10, y+3), 4, 2)), engine)
				continue
			case track == express && car == cars/2:
				use = treasury
			case track == express:
				use = coaches.deal()
			case p.chance(15):
				continue
			}
			p.room(box(x, y, x+carriage, y+6), use)
		}
	}
	left := -rx + p.Intn(rx/2)
	p.wing(frame{left, top - 7 - p.ry/4, left + rx, top}, corridor, p.deck(office, mess, cloakroom, guardroom, dormitory, study))
	p.room(octagon(pt(left+rx/2, top-6-p.ry/8), 6, 6+p.ry/8, 0), lobby)
	turntable, radius := pt(p.Between(0, rx/2), bottom-1), 13+p.ry/6
	p.sectors(disc(turntable, radius), turntable, 0, 12, 3, p.deck(workshop, engine, dormitory))
	p.room(disc(turntable, 6).and(box(-far, bottom-1, far, far)), corridor)
	p.surround(wasteland)
}

// warehouses is a ragged grid of sheds and lanes, on both banks of a canal.
func (p *plan) warehouses() {
	const lane = 5
	columns, rows := p.rx/11+1, max(3, p.ry/9)
	xs, ys := p.divide(p.rx*11/10, columns), p.divide(p.ry*11/10, rows)
	var blocks []frame
	var district []shape
	for at := range points(box(-1, -1, columns, rows).bounds) {
		if rim := at.X == 0 || at.X == columns-1; rim && at.Y != rows/2 && p.chance(45) {
			continue
		}
		block := frame{xs[at.X], ys[at.Y], xs[at.X+1] - lane, ys[at.Y+1] - lane}
		blocks, district = append(blocks, block), append(district, block.inset(-lane).inside())
	}
	// The blocks on one side stand back to make room for the canal.
	bank := xs[p.Between(1, columns-1)]
	p.room(union(district...), lanes)
	p.surround(street)
	rooms := p.deck(office, dormitory, workshop, mess, store, guardroom, cellar)
	for i, block := range shuffled(p.random, blocks) {
		if block.left == bank {
			block.left += 7
		}
		switch {
		case i == 0:
			p.room(block.inside(), treasury)
		case i%5 == 4:
			p.enclose(block.inside(), timberYard, railing)
		case i%2 == 0:
			p.room(block.inside(), warehouse)
		default:
			p.row(block, 8, rooms)
		}
	}
	p.flood(box(bank-2, ys[0]-lane-7, bank+4, ys[rows]+7))
	for _, y := range ys[1:rows] {
		p.ground(box(bank-2, y-lane, bank+4, y), pier)
	}
}

// divide returns the borders of count uneven parts of the stretch from -half to half.
func (p *plan) divide(half, count int) (borders []int) {
	for i := range count + 1 {
		borders = append(borders, -half+2*half*i/count+p.Between(-1, 1))
	}
	return borders
}

// mine is a web of caverns and tunnels, behind a camp at the foot of a cliff.
func (p *plan) mine() {
	const spacing = 23
	columns, rows := max(3, (2*p.rx+14)/spacing), max(3, (2*p.ry+8)/(spacing-4))
	caverns := make([]point, columns*rows)
	for i := range caverns {
		caverns[i] = pt((i%columns)*spacing-columns*spacing/2+p.Between(-4, 4), (i/columns)*(spacing-4)-rows*spacing/2+p.Between(-3, 3))
	}
	dig := func(from, to point) {
		bend := from.Add(to).Div(2).Add(pt(p.Between(-4, 4), p.Between(-4, 4)))
		p.ground(union(band(from, bend, 2), band(bend, to, 2)), tunnel)
	}
	for i, at := range caverns {
		if i%columns > 0 && (i >= columns*(rows-1) || p.chance(75)) {
			dig(caverns[i-1], at)
		}
		if i >= columns {
			dig(caverns[i-columns], at)
		}
	}
	cliff, half := caverns[len(caverns)-1].Y+13, columns*spacing/2
	for _, at := range shuffled(p.random, caverns[columns*(rows-1):])[:3] {
		dig(at, pt(at.X, cliff+3))
	}
	p.room(union(box(-half-8, cliff, half-12, cliff+7), oval(pt(-10, cliff+6), half+1, 6)), wasteland)

	prize, rooms := p.Intn(columns), p.deck(dormitory, mess, store, workshop, office, cellar, guardroom)
	for i, at := range caverns {
		size := pt(p.Between(7, 11), p.Between(6, 8))
		p.ground(p.blob(at, size.X, size.Y), cavern)
		switch corner := at.Add(pt(p.sign()*(size.X-2), -size.Y+1)); {
		case i == prize:
			p.room(frameAround(at.Sub(pt(0, size.Y+1)), 6, 4).inside(), treasury)
		case p.chance(25):
			p.flood(p.blob(at, size.X-4, size.Y-3))
			fallthrough
		default:
			p.room(frameAround(corner, p.Between(4, 5), 4).inside(), rooms.deal())
		}
	}
}
