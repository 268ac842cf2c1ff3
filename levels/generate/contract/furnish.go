package contract

import (
	"image"
	"slices"
)

// furnisher fills a site's areas to suit their purposes.
type furnisher struct{ *site }

// layout puts one sort of furniture into an area.
type layout func(*furnisher, *area)

// The names of the spots that the stock trees look for.
const (
	bed       = "bed"
	seat      = "seat"
	workplace = "workplace"
)

// spot is a place where somebody sleeps, eats or works, facing one of the sides.
type spot struct {
	name string
	at   point
	side int
}

func (f *furnisher) furnish() {
	f.reserveParades()
	for _, a := range f.areas {
		for _, lay := range a.layouts {
			lay(f, a)
		}
	}
}

// put fills a rectangle of an area with a piece, unless that could cut a way off. If it must stand free, nothing may touch it.
func (f *furnisher) put(a *area, r image.Rectangle, what piece, standsFree bool) bool {
	for p := range points(r) {
		if t := f.at(p); t.area != a || t.clear || !f.vacant(p) {
			return false
		}
	}
	if stretches, blocked := f.floorRound(r); stretches > 1 || blocked && (standsFree || stretches == 0) {
		return false
	}
	for p := range points(r) {
		f.at(p).piece = what
	}
	if what.hides() {
		for p := range points(r.Inset(-1)) {
			f.at(p).clear = f.walkable(p)
		}
	}
	return true
}

// lengthwise turns a size so that its width lies along an area's longer side.
func (a *area) lengthwise(width, height int) point {
	if a.bounds.Dx() < a.bounds.Dy() {
		return pt(height, width)
	}
	return pt(width, height)
}

// centerpiece puts one piece in the middle.
func centerpiece(what piece, width, height int) layout {
	return func(f *furnisher, a *area) {
		size := a.lengthwise(width, height)
		f.put(a, block(a.bounds.Min.Add(a.bounds.Size().Sub(size).Div(2)), size), what, true)
	}
}

// rows repeats a piece over the area, with gaps between.
func rows(what piece, width, height, gapAlong, gapAcross int) layout {
	return served(what, width, height, gapAlong, gapAcross, "")
}

// served is rows with spots of a name along each piece: seats on both of its long sides, and others on one.
func served(what piece, width, height, gapAlong, gapAcross int, name string) layout {
	return func(f *furnisher, a *area) {
		size, gaps := a.lengthwise(width, height), a.lengthwise(gapAlong, gapAcross)
		pitch, space := size.Add(gaps), a.bounds.Size().Add(gaps).Sub(pt(2, 2))
		count := pt(space.X/pitch.X, space.Y/pitch.Y)
		first := a.bounds.Min.Add(pt(1+space.X%pitch.X/2, 1+space.Y%pitch.Y/2))
		for n := range points(image.Rectangle{Max: count}) {
			r := block(first.Add(pt(n.X*pitch.X, n.Y*pitch.Y)), size)
			if !f.put(a, r, what, true) || name == "" {
				continue
			}
			side := one(a.bounds.Dx() >= a.bounds.Dy())
			for p := range points(r) {
				if f.addSpot(name, p.Sub(sides[side]), side); name == seat {
					f.addSpot(name, p.Add(sides[side]), side+2)
				}
			}
		}
	}
}

func (f *furnisher) addSpot(name string, at point, side int) {
	if t := f.at(at); f.vacant(at) {
		t.clear, t.used, f.spots = true, true, append(f.spots, spot{name, at, side})
	}
}

// scatter puts a piece at random, about once for every so many tiles.
func scatter(what piece, width, height, every int) layout {
	return func(f *furnisher, a *area) {
		left := (len(a.tiles) + f.Intn(every)) / every
		for tries := 5 * left; left > 0 && tries > 0; tries-- {
			left -= one(f.put(a, block(pick(f.random, a.tiles), pick(f.random, []point{pt(width, height), pt(height, width)})), what, true))
		}
	}
}

// circle puts pieces in a ring, two thirds of the way out from the middle.
func circle(what piece) layout {
	return func(f *furnisher, a *area) {
		for angle := 0; angle < fullTurn; angle += 2 {
			f.put(a, square(middle(a.bounds).Add(polar(angle, a.bounds.Dx()/3+1, a.bounds.Dy()/3+1)), 0), what, true)
		}
	}
}

// lining stands a piece of a length against the walls, about once for every so many tiles of wall.
func lining(what piece, length, every int) layout {
	return func(f *furnisher, a *area) {
		f.alongWalls(a, every, func(at point, side int) bool {
			end := at.Add(across(sides[side]).Mul(length - 1))
			return !f.walkable(end.Add(sides[side])) && f.put(a, square(at, 0).Union(square(end, 0)), what, false)
		})
	}
}

// working is lining with a workplace before each piece.
func working(what piece, every int) layout {
	return func(f *furnisher, a *area) {
		f.alongWalls(a, every, func(at point, side int) bool {
			before := at.Sub(sides[side])
			if !f.vacant(before) || !f.put(a, square(at, 0), what, false) {
				return false
			}
			f.addSpot(workplace, before, side)
			return true
		})
	}
}

// beds puts beds with their heads to the walls.
func beds(every int) layout {
	return func(f *furnisher, a *area) {
		f.alongWalls(a, every, func(at point, side int) bool {
			vacant := f.vacant(at)
			f.addSpot(bed, at, side)
			return vacant
		})
	}
}

// paradeGround is the size of the ground that a block needs to march to and fro.
var paradeGround = pt(13, 7)

// reserveParades keeps furniture off the grounds where blocks will drill.
func (f *furnisher) reserveParades() {
	wanted := one(f.place.drills) * max(0, f.difficulty-2)
	for tries := 600; tries > 0 && len(f.parades) < wanted; tries-- {
		ground := block(pt(f.Intn(f.bounds.Dx()), f.Intn(f.bounds.Dy())), paradeGround)
		tiles := slices.Collect(points(ground))
		if !slices.ContainsFunc(tiles, func(p point) bool { return !f.vacant(p) || f.at(p).clear || f.at(p).area.class != yard }) {
			f.parades = append(f.parades, ground.Min)
			for _, p := range tiles {
				f.at(p).clear = true
			}
		}
	}
}
