package contract

// keep is a moated wall with round towers, round a bailey and a donjon.
func (p *plan) keep() {
	step, first := pick(p.random, []int{4, 4, 5, 6}), p.Intn(fullTurn)
	rx, ry := p.rx*(70+4*step)/100+6, p.ry*(84+5*step)/100+6
	var towers []point
	for angle := 0; angle < fullTurn; angle += step {
		towers = append(towers, polar(first+angle, p.percent(rx, 92, 105), p.percent(ry, 92, 105)))
	}
	var moat, gates []shape
	for i, tower := range towers {
		next := towers[(i+1)%len(towers)]
		moat = append(moat, band(tower, next, 4), disc(tower, 9))
		if halfway := tower.Add(next).Div(2); i < 3 || p.chance(40) {
			out := least(sides[:], func(side point) int { return -dot(side, across(tower.Sub(next))) })
			gates = append(gates, band(halfway, halfway.Add(out.Mul(9)), 2))
		}
	}
	p.flood(union(moat...))
	p.ground(union(gates...), bridge)
	p.room(polygon(towers...), bailey)
	posts := p.deck(guardroom, store, dormitory, cellar)
	for _, tower := range towers {
		p.room(disc(tower, 5), posts.deal())
	}
	hx, hy := 7+p.rx/7, 6+p.ry/6
	donjon := frameAround(pt(p.Between(-2, 2), p.Between(-2, 2)), hx, hy)
	p.wing(donjon, corridor, p.deck(dining, study, bedroom, library, mess))
	p.room(frameAround(pt(donjon.right-2, donjon.top+2), 5, 5).inside(), treasury)
	p.room(disc(pt(donjon.left, donjon.bottom), 3), store)
	p.outbuildings(bailey, p.rx/8, p.quarters())
	p.surround(meadow)
}

// prison is a wheel: blocks of cells run out from a hub to a round wall, with yards between them.
func (p *plan) prison() {
	radius := (p.rx+p.ry)/2 + 3
	p.room(disc(point{}, radius), exerciseYard)
	step := pick(p.random, []int{3, 4, 4, 6})
	if radius < 38 {
		step = max(step, 4)
	}
	ends := p.deck(guardroom, workshop, mess, dormitory, kitchen, store)
	for angle := step; angle < fullTurn; angle += step {
		length := radius - p.Intn(2)*one(radius >= 38)*9
		end := polar(angle, length, length)
		p.room(band(point{}, end, 4), cellBlock)
		p.room(disc(end, 5), ends.deal())
	}
	p.room(box(0, -3, radius, 3), corridor)
	hub := 7 + radius/8
	p.room(disc(point{}, hub), rotunda)
	p.room(octagon(point{}, 4, 4, 1), treasury)
	half := p.percent(radius, 35, 55)
	p.wing(frame{radius - 5, -half, radius + 6 + radius/5, half}, corridor, p.deck(office, dormitory, study, mess, guardroom))
	p.outbuildings(exerciseYard, radius/7, p.quarters())
	p.surround(wasteland)
}
