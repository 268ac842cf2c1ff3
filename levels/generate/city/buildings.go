package city

import "image"

// house is a building divided into rooms.
func (t *town) house(r image.Rectangle) {
	t.outline(r)
	t.divide(r.Inset(1), t.roll.Between(9, 14))
	t.facade(r)
}

// warehouse is one hall with stacks of crates and an armory.
func (t *town) warehouse(r image.Rectangle) {
	t.outline(r)
	inside := r.Inset(1)
	t.set(inside.Min, 'A')
	t.set(inside.Max.Sub(image.Pt(1, 1)), 'H')
	t.set(middle(inside), 'L')
	for y := inside.Min.Y + 2; y+3 < inside.Max.Y; y += 4 {
		for x := inside.Min.X + 2; x+3 < inside.Max.X; x += 4 {
			if t.chance(65) {
				t.prop(box(image.Pt(x, y), 2, t.roll.Between(1, 2)))
			}
		}
	}
	t.facade(r)
}

// divide walls an area into rooms. Each wall gets its doors after the walls
// that meet it are up, so that none of those can block one.
func (t *town) divide(r image.Rectangle, largest int) {
	if longSide(r) <= largest {
		t.room(r)
		return
	}
	first, wall, second := t.cut(r, 1, 4)
	t.fill(wall, '#')
	t.divide(first, largest)
	t.divide(second, largest)
	for range 1 + longSide(wall)/12 {
		t.pierce(wall, 'D')
	}
}

func (t *town) room(r image.Rectangle) {
	corner := corners(r)
	first := t.roll.Intn(len(corner))
	t.rooms = append(t.rooms, corner[first])
	if t.chance(45) {
		t.set(middle(r), 'L')
	}
	switch opposite, kind := corner[(first+2)%len(corner)], t.roll.Intn(100); {
	case kind < 25:
		t.set(opposite, 'H')
	case kind < 32:
		t.set(opposite, 'A')
	case kind < 39:
		t.set(opposite, '!')
	}
	if r.Dx() > 5 && r.Dy() > 5 && t.chance(60) { // A table.
		t.prop(box(t.somewhere(r.Inset(2)), 2, 1))
	}
}

// facade gives a building windows, and doors on at least two opposite sides.
func (t *town) facade(r image.Rectangle) {
	front := t.roll.Intn(2)
	for i, wall := range sides(r) {
		if i%2 == front || t.chance(60) {
			t.pierce(wall, 'D')
		}
		for range longSide(wall) / 7 {
			t.pierce(wall, '=')
		}
	}
}

// pierce puts a door or a window in a straight wall, at a random tile that has
// wall to either side and floor before and behind.
func (t *town) pierce(wall image.Rectangle, symbol byte) {
	along, across := image.Pt(1, 0), image.Pt(0, 1)
	if wall.Dy() > wall.Dx() {
		along, across = across, along
	}
	length := longSide(wall)
	first := t.roll.Intn(length)
	for i := range length {
		p := wall.Min.Add(along.Mul((first + i) % length))
		if t.at(p) == '#' && t.at(p.Add(along)) == '#' && t.at(p.Sub(along)) == '#' &&
			t.at(p.Add(across)) == '.' && t.at(p.Sub(across)) == '.' {
			t.set(p, symbol)
			return
		}
	}
}
