package contract

// villa is a house round a court, with a terraced garden on one side and a yard for the servants on another.
func (p *plan) villa() {
	hx, hy := max(17, p.percent(p.rx, 55, 66)), max(17, p.percent(p.ry, 72, 86))
	house := frameAround(pt(hx-p.rx, 0), hx, hy)
	half := p.percent(hy, 70, 100)
	end := p.rx - half/2
	p.enclose(union(box(house.right-2, -half, end+1, half), oval(pt(end, 0), half*3/4, half-1)), garden, hedge)
	p.flood(octagon(pt((house.right+end)/2+2, 0), max(3, (end-house.right)/2-4), half/5+1, 1))
	p.room(disc(pt(end+half/2, p.Between(-1, 1)*half/2), 5), baths)
	p.sites(garden, p.rx/22, pt(9, 9), func(f frame) { p.room(octagon(middle(f.inside().bounds), 5, 5, 2), conservatory) })

	yard := frame{house.left + p.Intn(hx), house.bottom, house.right + p.Between(-4, 12), house.bottom + 15 + p.ry/6}
	p.room(yard.inside(), stableYard)
	p.wing(frame{yard.left, yard.bottom - 8, yard.right, yard.bottom}, corridor, p.quarters())

	depth := 8
	if min(hx, hy) >= 28 {
		depth = 18
	}
	p.cloister(p.ranges(house, depth, corridor, p.deck(salon, library, bedroom, study, dining, music, bedroom, gallery)), colonnade, court)
	p.room(box(house.left, -3, house.left+depth, 3), lobby)
	p.room(octagon(pt(pick(p.random, []int{house.left + 2, house.left + hx, house.right - 2}), house.top), 7, 7, 3), treasury)
	p.surround(meadow)
}

// embassy is a house with wings, in formal gardens behind railings.
func (p *plan) embassy() {
	rx, ry := p.rx+2, p.ry+3
	p.enclose(union(box(-rx, -ry, rx, ry), oval(pt(0, ry-1), rx/3, 8)), lawn, railing)
	hx, depth := p.percent(rx, 55, 70), 9+p.ry/4
	top := -ry + 6 + p.ry/6
	front := top + depth
	p.ground(union(box(-3, front, 3, ry+7), disc(pt(0, (front+ry)/2+2), ry/4+1)), drive)
	rooms := p.deck(office, salon, study, library, dining, office, bedroom, music)
	p.wing(frame{-hx, top, hx, front}, corridor, rooms)
	forward, backward := p.percent(ry, 35, 60), p.Intn(2)*(top+ry-3)
	for _, side := range []int{-1, 1} {
		p.wing(between(side*hx, top-backward, side*(hx-depth+4), front+forward), corridor, rooms)
		p.wing(between(side*rx, ry-8, side*(rx-rx/2), ry), corridor, p.deck(dormitory, mess, guardroom))
	}
	p.room(box(-5, top, 5, front+3), lobby)
	p.room(octagon(pt(0, top-1), 7, 5, 2), treasury)
	p.sites(lawn, p.rx/6, pt(14, 12), func(f frame) { p.enclose(f.inside(), parterre, hedge) })
	p.surround(street)
}

// abbey is a church in the shape of a cross, with a cloister beside it, inside an old wall.
func (p *plan) abbey() {
	p.room(p.blob(point{}, p.rx*11/10+2, p.ry*12/10+2), orchard)
	nave, row := 5+p.ry/14, -p.ry*4/10
	west, cross := -p.percent(p.rx, 60, 75), p.percent(p.rx, 25, 38)
	p.enclose(oval(pt(cross+nave+12, row+nave+10), p.rx/5+1, p.ry/5+1), graveyard, railing)

	side := max(31, min(cross-west, p.ry*12/10))
	yard := frame{cross - side, row + nave, cross, row + nave + side - 8}
	rooms := p.deck(dormitory, mess, library, kitchen, scriptorium, cellar, dormitory, study)
	p.wing(frame{yard.left, yard.top, yard.left + 8, yard.bottom - 8}, corridor, rooms)
	p.wing(frame{yard.right - 8, yard.top, yard.right, yard.bottom - 8}, corridor, rooms)
	p.wing(frame{yard.left, yard.bottom - 8, yard.right, yard.bottom}, corridor, rooms)
	p.cloister(frame{yard.left + 8, yard.top, yard.right - 8, yard.bottom - 8}, colonnade, garth)

	east := cross + nave + p.rx/5
	p.room(box(west, row-nave, cross-nave, row+nave), church)
	p.room(union(box(cross-nave, row-nave-8, cross+nave, row+nave+5), box(cross, row-nave, east, row+nave)), choir)
	p.room(disc(pt(east+3, row), nave), treasury)
	for _, tower := range []int{-1, 1} {
		p.room(frameAround(pt(west, row+tower*nave), 4, 3).inside(), store)
	}
	p.outbuildings(orchard, p.rx/9, p.deck(guardroom, cellar, workshop, dormitory, store, mess))
	p.surround(meadow)
}
