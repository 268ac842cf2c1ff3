package city

import "image"

// district cuts an area with streets, wider between larger parts, down to single lots.
func (t *town) district(r image.Rectangle) {
	long := longSide(r)
	if long <= t.roll.Between(21, 32) {
		t.lot(r)
		return
	}
	width := 2
	switch {
	case long > 200:
		width = 7
	case long > 90:
		width = 5
	case long > 34:
		width = 3
	}
	first, street, second := t.cut(r, width, max(9, long/3))
	t.district(first)
	t.district(second)
	t.street(street, width)
}

// street lights a street from alternate sides, and leaves alleys dark.
func (t *town) street(r image.Rectangle, width int) {
	along, across := image.Pt(1, 0), image.Pt(0, 1)
	if r.Dy() > r.Dx() {
		along, across = across, along
	}
	for step, side := t.roll.Between(2, 8), 0; step < longSide(r)-2; step, side = step+t.roll.Between(10, 16), 1-side {
		kerb := r.Min.Add(along.Mul(step))
		switch {
		case width > 2:
			t.furnish(kerb.Add(across.Mul(side*(width-1))), 'L')
		case t.chance(30):
			t.furnish(kerb.Add(across.Mul(side)), 'H')
		}
		if width >= 5 && t.chance(60) { // A cart.
			size := along.Add(image.Pt(1, 1))
			t.prop(box(kerb.Add(across.Mul(width/2)), size.X, size.Y))
		}
	}
}

func (t *town) lot(r image.Rectangle) {
	switch kind := t.roll.Intn(100); {
	case len(t.rooms) < 3 || kind < 62: // The loot needs rooms.
		t.house(r)
	case kind < 74:
		t.warehouse(r)
	case kind < 84:
		t.yard(r)
	case kind < 92:
		t.market(r)
	default:
		t.plaza(r)
	}
}

// plaza is an open square with a fountain, a lamp and an alarm panel.
func (t *town) plaza(r image.Rectangle) {
	centre := middle(r)
	t.prop(box(centre.Sub(image.Pt(1, 1)), 3, 3))
	t.furnish(centre.Add(image.Pt(0, -3)), 'L')
	t.furnish(centre.Add(image.Pt(0, 3)), '!')
	for _, corner := range corners(r.Inset(1)) {
		t.prop(box(corner, 1, 1))
	}
}

// market has rows of stalls.
func (t *town) market(r image.Rectangle) {
	t.furnish(middle(r), 'L')
	for y := r.Min.Y + 1; y < r.Max.Y-1; y += 4 {
		for x := r.Min.X + 1; x+3 < r.Max.X; x += 5 {
			if t.chance(80) {
				t.prop(box(image.Pt(x, y), 3, 1))
			}
		}
	}
	t.furnish(t.somewhere(r), 'H')
}

// yard is a walled garden with a gap in every side.
func (t *town) yard(r image.Rectangle) {
	t.outline(r)
	for _, side := range sides(r) {
		gap := middle(side)
		t.fill(box(gap.Sub(image.Pt(1, 1)), 3, 3).Intersect(side), '.')
	}
	for range r.Dx() * r.Dy() / 30 {
		t.prop(box(t.somewhere(r.Inset(2)), 1, 1))
	}
	t.furnish(t.somewhere(r.Inset(1)), 'H')
}
