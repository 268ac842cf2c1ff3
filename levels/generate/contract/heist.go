package contract

import (
	"fmt"
	"slices"
	"strconv"
)

// heist is what the player has to do.
type heist struct {
	*site
	fromStart distances
	start     point
	// stops are the keys in the order of their locks, then the prize and the errand, and last the exit.
	stops []point
	// targets are the rooms that hold them: the vault first.
	targets []*area
	// route is a shortest way from the start past all the stops.
	route []point
	prize string
	// clues say where each key is, and orders what there is to do.
	clues, orders []string
	// goals and captives hold the keys of each as YAML.
	goals, captives []string
}

// Routes of these lengths, in steps along rows and columns, take about two to four minutes unseen.
const shortestRoute, longestRoute = 420, 560

var keyNames = []string{"gold", "silver", "brass", "iron"}

// isCalm reports whether a tile is in sight of the start or within ten seconds' walk, where no guard is placed or sent.
func (h *heist) isCalm(p point) bool {
	const sight, walk = 9, 36
	return within(p, h.start, sight) || h.fromStart.to(p) < walk
}

// plan chooses the start, the locks, the loot and the exit, and reports whether the place has room for them.
func (h *heist) plan() bool {
	vaults := filter(h.areasOf(vault), func(a *area) bool { return len(a.ways) > 0 })
	if len(vaults) == 0 || len(h.entrances) < 3 {
		return false
	}
	h.chooseStart()
	h.prize = pick(h.random, h.place.prizes)
	if !h.hide(largest(vaults), fmt.Sprintf("kind: loot, name: %q, value: %d", h.prize, 1000*h.difficulty)) || !h.layKeys() {
		return false
	}
	h.addGoal("kind: steal, target: "+strconv.Quote(h.prize), "Take the "+h.prize, h.targets[0])
	if a := h.roomAtALeg(h.isOpenRoom); a == nil || !h.addErrand(pick(h.random, errands), a) {
		return false
	}
	h.chooseExit()
	from := h.start
	for _, stop := range h.stops {
		d := h.distances(h.walkable, stop)
		if d.to(from) == far {
			return false
		}
		h.route, from = append(h.route, d.path(from)...), stop
	}
	if len(h.route) < shortestRoute || len(h.route) > longestRoute {
		return false
	}
	h.layExtras()
	return true
}

// chooseStart picks public ground that is a short walk from the nearest way in.
func (h *heist) chooseStart() {
	const walk = 26
	var doors []point
	for _, w := range h.entrances {
		doors = append(doors, w.at)
	}
	d := h.distances(h.walkable, doors...)
	h.start = least(filter(largest(h.areasOf(outside)).tiles, h.vacant), func(p point) int {
		_, cramped := h.floorRound(square(p, 1))
		return abs(d.to(p)-walk) + 10*one(cramped) + h.Intn(4)
	})
	h.at(h.start).used = true
	h.fromStart = h.distances(h.walkable, h.start)
}

// hide puts a thing in the middle of a room, and makes it the next stop.
func (h *heist) hide(a *area, thing string) bool {
	at, found := h.stopIn(a)
	h.add(at, thing)
	return found
}

func (h *heist) stopIn(a *area) (at point, found bool) {
	at, found = h.nearest(a, middle(a.bounds))
	h.at(at).used, h.stops, h.targets = true, append(h.stops, at), append(h.targets, a)
	return at, found
}

// layKeys works back from the vault: it locks a room, hides the key in another, and locks that in turn.
func (h *heist) layKeys() bool {
	for i, key := range keyNames[:h.grade.keys] {
		locked := h.targets[i]
		h.setLock(locked, key)
		keeper := h.roomAtALeg(func(a *area) bool { return h.isOpenRoom(a) && (i+1 == h.grade.keys || h.canLock(a)) })
		if keeper == nil || !h.hide(keeper, "kind: key, name: "+key) {
			return false
		}
		h.clues = slices.Insert(h.clues, 0, fmt.Sprintf("The %s key, in the %s, opens the %s.", key, h.describe(keeper), h.describe(locked)))
	}
	slices.Reverse(h.stops)
	return h.allInReach()
}

func (h *heist) setLock(a *area, key string) {
	a.key = key
	for _, w := range a.ways {
		h.at(w.at).locked = key != ""
	}
}

// canLock reports whether locking a room would bar the way to nothing else.
func (h *heist) canLock(a *area) bool {
	if len(a.touches) > 0 || slices.ContainsFunc(a.ways, func(w way) bool { return w.to.key != "" || w.to.class == outside }) {
		return false
	}
	h.setLock(a, "trial")
	defer h.setLock(a, "")
	return h.allInReach()
}

// allInReach reports whether every area that has no lock can be reached without a key.
func (h *heist) allInReach() bool {
	d := h.distances(h.unlocked, h.start)
	return !slices.ContainsFunc(h.areas, func(a *area) bool {
		return a.key == "" && a.class != vault && !slices.ContainsFunc(a.tiles, func(p point) bool { return d.to(p) < far })
	})
}

func (h *heist) isOpenRoom(a *area) bool {
	const cramped = 16
	return a.key == "" && len(a.tiles) > cramped && a.purpose != mess && !slices.Contains(h.targets, a)
}

// roomAtALeg returns a fitting room about a leg's walk from the last stop, and not beside the start or another stop. It may be nil.
func (h *heist) roomAtALeg(fits func(*area) bool) *area {
	last := h.distances(h.walkable, h.stops[len(h.stops)-1])
	others := h.distances(h.walkable, append([]point{h.start}, h.stops...)...)
	rooms, cost := h.areasOf(room), map[*area]int{}
	for _, a := range rooms {
		at, _ := h.nearest(a, middle(a.bounds))
		cost[a] = abs(last.to(at)-h.grade.leg) + 2*max(0, h.grade.leg/2-others.to(at)) + 99*one(h.isCalm(at)) + h.Intn(12)
		if h.twist.keepsKeys == a.purpose {
			cost[a] -= h.grade.leg / 2
		}
	}
	slices.SortStableFunc(rooms, func(a, b *area) int { return cost[a] - cost[b] })
	if i := slices.IndexFunc(rooms, fits); i >= 0 {
		return rooms[i]
	}
	return nil
}

// chooseExit puts the exit on public ground, about a leg from the last loot.
func (h *heist) chooseExit() {
	d := h.distances(h.walkable, h.stops[len(h.stops)-1])
	exit := least(filter(largest(h.areasOf(outside)).tiles, h.vacant), func(p point) int {
		return abs(d.to(p)-h.grade.leg) + 3*abs(gap(p, h.entrances, 30)-8) + h.Intn(8)
	})
	h.add(exit, "kind: exit")
	h.stops = append(h.stops, exit)
}
