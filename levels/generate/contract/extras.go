package contract

import (
	"fmt"
	"slices"
	"strings"
)

var trinkets = []string{"Silver Candlestick", "Pocket Watch", "Snuff Box", "Signet Ring", "Old Brandy", "Purse of Crowns", "Opera Glasses", "Ivory Comb"}

// layExtras adds what the player may take or leave, what the guards need, and a note at the start.
func (h *heist) layExtras() {
	rooms := shuffled(h.random, filter(h.areasOf(room), h.isOpenRoom))
	names := shuffled(h.random, trinkets)[:2+h.difficulty]
	for i, a := range rooms {
		switch {
		case i < len(names):
			h.addSomewhere(a, fmt.Sprintf("kind: loot, name: %q, value: %d, optional: true", names[i], 50*h.Between(1, 6)))
		case i < len(names)+3:
			h.addSomewhere(a, "kind: coin")
		}
		if a.purpose == guardroom {
			h.addToWall(a, "kind: armory")
		}
	}
	for _, a := range h.areas {
		if a.purpose == guardroom || a.class == hall && len(a.tiles) > 60 || a.class == yard && len(a.tiles) > 300 {
			h.addToWall(a, "kind: alarm_panel")
		}
	}
	h.layTools(rooms)
	if at, found := h.nearest(h.at(h.start).area, h.start); found {
		h.add(at, fmt.Sprintf("kind: sign, text: %q", strings.Join(h.clues, " ")))
	}
}

// layTools adds the other ways of doing the job: a uniform, a dinner bell, fuse boxes and smoke.
func (h *heist) layTools(rooms []*area) {
	for _, a := range h.targets {
		if a.key != "" {
			h.addSomewhere(a, "kind: restricted")
		}
	}
	if len(rooms) == 0 {
		return
	}
	h.addToWall(least(rooms, func(a *area) int { return h.fromStart.to(a.tiles[0]) - 40*one(a.purpose == dormitory) }), "kind: uniform, name: soldier")
	h.addSomewhere(pick(h.random, rooms), "kind: smoke_bomb")
	h.addToWall(least(rooms, func(a *area) int { return gap(middle(a.bounds), h.targets[0].ways, far) }), "kind: fuse_box, range: 18")
	if messes := filter(h.areas, func(a *area) bool { return a.purpose == mess && a.key == "" }); len(messes) > 0 {
		h.addSomewhere(largest(messes), "kind: spot, name: dinner")
		h.addToWall(pick(h.random, rooms), "kind: bell, name: dinner")
	}
}

// light hangs a lamp in most rooms, and lamps at intervals in larger areas.
func (h *heist) light() {
	var lamps []point
	for _, a := range h.areas {
		spacing, radius := h.grade.lampGap+h.twist.lampGap, 5
		if a.class == outside {
			spacing, radius = 3*spacing, 4
		}
		center, _ := h.nearest(a, middle(a.bounds))
		if a.class == room && !slices.Contains(h.targets, a) && h.chance(3*spacing) || len(a.tiles) < 2*smallestArea {
			continue
		}
		for _, p := range append([]point{center}, shuffled(h.random, a.tiles)...) {
			lit := func(lamp point) bool { return within(lamp, p, spacing) && (h.at(lamp).area == a || within(lamp, p, 4)) }
			if h.vacant(p) && !within(p, h.start, radius+2) && !slices.ContainsFunc(lamps, lit) {
				h.add(p, fmt.Sprint("kind: lamp, radius: ", radius))
				lamps = append(lamps, p)
			}
		}
	}
}
