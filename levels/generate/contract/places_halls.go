package contract

// museum is a rotunda with four arms, which end in pavilions.
func (p *plan) museum() {
	radius, arm := p.ry/3+3, 6+p.ry/9
	halls := p.deck(gallery, sculptures, gallery, cases, library, cases)
	for _, quarter := range shuffled(p.random, []int{0, 6, 12, 18})[:p.Between(1, 3)] {
		p.enclose(oval(point{}, p.rx*3/4, p.ry*9/10).and(wedge(point{}, quarter, quarter+6, p.rx, p.ry)), sculptureGarden, railing)
	}
	round := p.chance(50)
	for _, side := range []int{-1, 1} {
		end, reach := side*(p.rx*8/10+9), p.percent(p.ry, 45, 70)
		p.wing(between(side*(radius-4), -arm, end, arm), corridor, halls)
		if round && side > 0 {
			p.sectors(disc(pt(end, 0), arm+7), pt(end, 0), 0, fullTurn, 6, halls)
			p.room(disc(pt(end, 0), 3), lobby)
			continue
		}
		rooms := halls
		if side < 0 {
			rooms = p.deck(dormitory, mess, office, workshop, guardroom)
		}
		p.wing(between(end-side*(arm-4), -reach-4, end+side*(arm+2), reach+4), corridor, rooms)
	}
	p.wing(between(-arm, -radius+4, arm, -p.ry), corridor, halls)
	p.room(octagon(pt(0, -p.ry-4), arm+2, 7, 4), treasury)
	p.room(box(-arm, radius-4, arm, p.ry-4), lobby)
	p.wing(between(-2*arm-2, p.ry-4, 2*arm+2, p.ry+4), corridor, p.deck(office, cloakroom, tearoom, store))
	p.room(box(-4, p.ry-4, 4, p.ry+7), lobby)
	p.room(disc(point{}, radius), rotunda)
	p.surround(street)
}

// casino is a ring of salons round a gaming floor with the cage in its middle, on a terrace shaped like a diamond.
func (p *plan) casino() {
	rx, ry := p.percent(p.rx, 72, 82), p.percent(p.ry, 92, 100)
	tips := []point{{X: p.rx * 14 / 10}, {Y: p.ry * 15 / 10}, {X: -p.rx * 14 / 10}, {Y: -p.ry * 15 / 10}}
	p.enclose(polygon(tips...), terrace, railing)
	cut := p.percent(ry, 55, 75)
	step := 3 - p.ry/32
	p.sectors(octagon(point{}, rx, ry, cut), point{}, 1, fullTurn+1, step, p.deck(cardroom, bar, salon, office, dormitory, mess, music, study))
	rx, ry, cut = rx-9, ry-8, cut-4
	if ry > 24 {
		p.room(octagon(point{}, rx, ry, cut), corridor)
		p.sectors(octagon(point{}, rx-4, ry-4, cut-2), point{}, 0, fullTurn, 3, p.deck(cardroom, bar, tearoom, guardroom))
		rx, ry, cut = rx-12, ry-11, cut-6
	}
	p.room(octagon(point{}, rx, ry, cut), gamingFloor)
	p.room(octagon(point{}, 6, 5, 2), treasury)
	p.room(box(-4, ry, 4, p.ry+4), lobby)
	for _, tip := range shuffled(p.random, []point{tips[0], tips[2], tips[3]})[:p.Between(2, 3)] {
		p.room(disc(tip.Mul(85).Div(100), 5), pick(p.random, []*purpose{bar, guardroom, conservatory}))
	}
	p.surround(street)
}

// theatre is a fan of seats, boxes and foyers before a stage, with a warren behind it.
func (p *plan) theatre() {
	from := p.Between(0, 2)
	center, reach := pt(0, -p.ry/3), (p.rx+p.ry*3/2)/2+2
	fan := func(radius int) shape { return disc(center, radius).and(wedge(center, from, 12-from, reach, reach)) }
	p.sectors(fan(reach), center, from, 12-from, 2, p.deck(bar, cloakroom, salon, tearoom, office))
	p.room(fan(reach-9), foyer)
	if reach -= 14; reach > 32 {
		p.sectors(fan(reach), center, from, 12-from, 1, p.deck(salon, cardroom, music))
		reach -= 8
	}
	p.room(fan(reach), stalls)

	hx, stageBack := p.percent(p.rx, 55, 80), center.Y-5-p.ry/6
	back := stageBack - 10 - p.ry/4
	p.room(box(hx-4, back+3, hx+12, center.Y-2), stableYard)
	rooms := p.deck(dressingRoom, dormitory, workshop, dressingRoom, mess, store, study, guardroom)
	p.wing(frame{-hx, back, hx, stageBack}, corridor, rooms)
	for _, side := range []int{-1, 1} {
		p.wing(between(side*hx, stageBack, side*hx*2/5, center.Y+4), corridor, rooms)
	}
	p.room(union(box(-hx*2/5, stageBack, hx*2/5, center.Y+4), oval(pt(0, center.Y+3), hx*2/5-1, 4)), stage)
	p.room(octagon(pt(p.Between(-hx+7, hx-7), back-4), 7, 5, 0), treasury)
	p.surround(street)
}
