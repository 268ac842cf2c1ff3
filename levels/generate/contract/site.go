package contract

import "slices"

// site is a place with its doors, its furniture and its things.
type site struct {
	*grid
	*random
	difficulty int
	grade      grade
	place      place
	twist      twist
	areas      []*area
	entrances  []way
	spots      []spot
	things     []thing
	// parades holds the top left corners of the grounds where blocks drill.
	parades []point
}

// smallestArea is the number of tiles below which a leftover of painting is walled up.
const smallestArea = 8

// survey makes an area of each connected piece of what was painted as one, and notes which of them touch.
func (s *site) survey() {
	for p := range points(s.bounds) {
		t := s.at(p)
		if t.piece == 0 {
			t.piece = wall
		}
		if t.area != nil && t.area.tiles == nil {
			s.collect(p)
		}
	}
	for _, a := range s.areas {
		for _, p := range a.tiles {
			for _, step := range sides {
				if b := s.at(p.Add(step)).area; b != nil && b != a && !slices.Contains(a.touches, b) {
					a.touches = append(a.touches, b)
				}
			}
		}
	}
	s.wallUp(func(a *area) bool { return len(a.tiles) < smallestArea && len(a.touches) == 0 })
}

func (s *site) collect(from point) {
	painted := s.at(from).area
	a := &area{purpose: painted.purpose, tiles: []point{from}}
	s.at(from).area = a
	for i := 0; i < len(a.tiles); i++ {
		a.bounds = a.bounds.Union(square(a.tiles[i], 0))
		for _, step := range sides {
			if next := a.tiles[i].Add(step); s.at(next).area == painted {
				s.at(next).area, a.tiles = a, append(a.tiles, next)
			}
		}
	}
	s.areas = append(s.areas, a)
}

// wallUp fills in the areas that are of no use, with their doors.
func (s *site) wallUp(useless func(*area) bool) {
	for _, a := range filter(s.areas, useless) {
		for _, p := range a.tiles {
			*s.at(p) = tile{piece: wall}
		}
		for _, w := range a.ways {
			*s.at(w.at) = tile{piece: wall}
		}
	}
	s.areas = slices.DeleteFunc(s.areas, useless)
}

func (s *site) areasOf(classes ...class) []*area {
	return filter(s.areas, func(a *area) bool { return slices.Contains(classes, a.class) })
}

func largest(areas []*area) *area { return least(areas, func(a *area) int { return -len(a.tiles) }) }

// nearest returns the area's vacant tile that is nearest to a point, and false if it has none.
func (s *site) nearest(a *area, to point) (point, bool) {
	best := least(a.tiles, func(p point) int {
		if !s.vacant(p) {
			return far
		}
		return dot(p.Sub(to), p.Sub(to))
	})
	return best, s.vacant(best)
}

// groups tells which areas are joined so far.
type groups map[*area]*area

func (g groups) root(a *area) *area {
	for g[a] != nil {
		a = g[a]
	}
	return a
}

func (g groups) join(a, b *area) {
	if a, b = g.root(a), g.root(b); a != b {
		g[a] = b
	}
}

// describe names an area with the part of the map that it is in.
func (s *site) describe(a *area) string {
	at, size := middle(a.bounds), s.bounds.Size()
	part := []string{"north", "", "south"}[3*at.Y/size.Y] + []string{"west", "", "east"}[3*at.X/size.X]
	if part == "" {
		part = "central"
	}
	return part + " " + a.name
}

// alongWalls offers tiles that have a wall on one side and two tiles of floor on the other, until about one in every is taken.
func (s *site) alongWalls(a *area, every int, take func(at point, side int) bool) {
	var offered []spot
	for _, p := range a.tiles {
		for side, step := range sides {
			if t := s.at(p.Add(step)); t.area == nil && !t.piece.walkable() && s.walkable(p.Sub(step)) && s.walkable(p.Sub(step.Mul(2))) {
				offered = append(offered, spot{at: p, side: side})
			}
		}
	}
	left := (len(offered) + every*2/3) / every
	var taken []way
	for _, o := range shuffled(s.random, offered) {
		if left > 0 && gap(o.at, taken, every) > min(every/2, 4) && take(o.at, o.side) {
			left, taken = left-1, append(taken, way{at: o.at})
		}
	}
}

// thing is an entry of the level's things: a tile, and the other keys as YAML.
type thing struct {
	at   point
	keys string
}

func (s *site) add(at point, keys string) {
	s.at(at).used, s.things = true, append(s.things, thing{at, keys})
}

func (s *site) addSomewhere(a *area, keys string) {
	if at, found := s.nearest(a, pick(s.random, a.tiles)); found {
		s.add(at, keys)
	}
}

func (s *site) addToWall(a *area, keys string) {
	done := false
	s.alongWalls(a, 1, func(at point, _ int) bool {
		if !done && s.vacant(at) {
			s.add(at, keys)
			done = true
		}
		return false
	})
}
