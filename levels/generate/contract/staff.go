package contract

import (
	"fmt"
	"slices"
)

// staff is everybody in the place.
type staff struct {
	*heist
	crowding pressure
	// guards holds each one's keys as YAML.
	guards []string
	// watched marks the tiles that somebody stands on or looks at all the time.
	watched []bool
	// walkers holds where each round starts.
	walkers []way
}

// The evening on the clock, in minutes after midnight. An hour takes a minute to play.
const (
	opening = 21*60 + 30
	day     = 24 * 60
)

func clock(minutesIn int) string {
	minute := (opening + minutesIn + day) % day
	return fmt.Sprintf(`"%02d:%02d"`, minute/60, minute%60)
}

func (s *staff) hire(at point, format string, args ...any) {
	s.at(at).used, s.guards = true, append(s.guards, "at: "+tileText(at)+", "+fmt.Sprintf(format, args...))
}

// hireStaff fills the place with about as many people as the difficulty asks for.
func hireStaff(h *heist) *staff {
	s := &staff{heist: h, crowding: pressure{heist: h, shares: make([]int, len(h.route))}, watched: make([]bool, len(h.tiles))}
	total := s.percent(s.grade.guards, 94, 106)
	share := func(percent int) int { return total * percent / 100 }
	for _, a := range s.targets {
		for before, tries := len(s.guards), 8; len(s.guards) == before && tries > 0; tries-- {
			if at, found := s.nearest(a, pick(s.random, a.tiles)); found {
				s.walk(s.roundFrom(at), "warden")
			}
		}
	}
	s.postSentries(1 + s.difficulty + share(2))
	s.twist.hire(s, max(2, share(5)))
	s.formBlocks()
	// A small staff has nobody to spare.
	idle := min(100, 25*s.difficulty)
	s.occupy(bed, share(22*idle/100), func() string {
		return fmt.Sprintf("kind: sleeper, with: {sleep_from: %s, sleep_until: %s}", clock(-60), clock(s.Between(240, 720)))
	})
	s.occupy(seat, share(10*idle/100), func() string {
		return fmt.Sprintf("kind: sleeper, with: {meal_from: %s, meal_until: %s}", clock(-10), clock(s.Between(100, 260)))
	})
	s.occupy(workplace, share(s.place.crowd*idle/100), func() string { return "kind: civilian" })
	for tries := 600 + 14*total; tries > 0 && len(s.guards) < total; tries-- {
		if at, found := s.anchor(); found {
			s.walk(s.roundFrom(at), s.walkerKind())
		}
	}
	return s
}

// anchor returns a place for a round to start, often on the player's shortest route, and apart from other rounds.
func (s *staff) anchor() (point, bool) {
	at := pt(s.Intn(s.bounds.Dx()), s.Intn(s.bounds.Dy()))
	if s.chance(s.grade.onRoute) {
		at = pick(s.random, s.route).Add(pt(s.Between(-2, 2), s.Between(-2, 2)))
	}
	if !s.canStop(at) {
		return at, false
	}
	a := s.at(at).area
	return at, a.key == "" && !slices.Contains(s.targets, a) && gap(at, s.walkers, far) >= s.grade.elbowRoom
}

func (s *staff) walkerKind() string {
	switch n := len(s.walkers); {
	case n%14 == 9:
		return "captain"
	case n%7 == 6 || s.twist.pairs && n%2 == 0:
		return "escort"
	}
	return "soldier"
}

// walk hires somebody for a round, if it goes anywhere and the route can bear it. An escort brings a partner, and some soldiers have a late supper.
func (s *staff) walk(r round, kind string) {
	// A cone covers a quarter of what is around, but the player must also allow for its turning.
	if len(r) < 2 || !s.crowding.admitRound(r, 50+15*one(kind == "escort")) {
		return
	}
	s.walkers = append(s.walkers, way{at: r[0]})
	keys := "kind: " + kind + ", " + s.patrol(r)
	switch {
	case kind == "escort":
		name := fmt.Sprint("Lead", len(s.guards))
		s.hire(r[0], "%s, name: %s", keys, name)
		if beside, found := s.nearest(s.at(r[0]).area, r[0]); found {
			s.hire(beside, "kind: escort, with: {leader: %s}", name)
		}
	case kind == "soldier" && s.chance(20):
		from := 60 * s.Between(2, 5)
		s.hire(r[0], "%s, with: {meal_from: %s, meal_until: %s}", keys, clock(from), clock(from+80))
	default:
		s.hire(r[0], "%s", keys)
	}
}

// occupy starts up to count people on spots of a name, away from the start.
func (s *staff) occupy(name string, count int, keys func() string) {
	for _, at := range shuffled(s.random, s.spots) {
		a := s.at(at.at).area
		if count > 0 && at.name == name && !s.isCalm(at.at) && (name == bed || !slices.Contains(s.targets, a) && s.admitsOn(at)) {
			s.hire(at.at, "facing: %s, %s", compass[at.side], keys())
			count--
		}
	}
}

// admitsOn reports whether the route can bear somebody at a seat or a workplace. One who works strolls about too.
func (s *staff) admitsOn(on spot) bool {
	if on.name == seat {
		return s.crowding.admit([]point{on.at.Add(sides[on.side].Mul(2))}, 100)
	}
	walk := []point{on.at}
	for _, step := range sides {
		walk = append(walk, s.stride(on.at, step, 5))
	}
	return s.crowding.admit(walk, 45)
}

func (s *staff) formBlocks() {
	for _, corner := range s.parades {
		if s.isCalm(corner) || s.isCalm(corner.Add(paradeGround)) ||
			!s.crowding.admit([]point{corner.Add(pt(2, 3)), corner.Add(pt(10, 3))}, 90) {
			continue
		}
		name, at := fmt.Sprint("Sergeant", len(s.guards)), corner.Add(pt(5, 3))
		s.hire(at, "kind: sergeant, name: %s, facing: east, with: {first_corner: %s}", name, tileText(at.Add(pt(6, 0))))
		for p := range points(block(corner.Add(pt(1, 2)), pt(3, 3))) {
			s.hire(p, "kind: recruit, facing: east, with: {leader: %s}", name)
		}
	}
}
