package levels

import (
	"fmt"
	"slices"

	"tiptoe/ai/geom"
)

func (d *draft) tooManyGuards(line int) {
	d.fail(line, "there are more guards than the limit of 250,000", "use fewer")
}

// mergeGuards lists the map's guards after the described ones, which replace any they start on.
func (d *draft) mergeGuards() {
	if len(d.marked) == 0 {
		return
	}
	described := make([]bool, len(d.Tiles))
	for _, g := range d.listed {
		described[d.Index(g.At)] = true
	}
	for _, at := range d.marked {
		if !described[d.Index(at)] && len(d.errs) == 0 {
			d.enlist(listedGuard{Guard: NewGuard(Patroller, at), roams: true})
		}
	}
}

// people settles where the player and every guard start, and what they do.
func (d *draft) people(options Options) {
	total := options.Guards
	if total < 0 {
		total = len(d.listed) + d.crowd
	}
	if !d.hasRoomFor(total) {
		return
	}
	ground := d.Unlocked()
	floor := newFloor(d, ground)
	d.settle(floor)
	d.Guards = slices.Grow(d.Guards, total)
	var recruiter Recruiter
	for _, g := range d.listed[:min(total, len(d.listed))] {
		if g.roams {
			g.Patrol = recruiter.Recruit(ground, g.At, options.Seed).Patrol
		}
		if !g.faced {
			g.Facing = d.defaultFacing(&g.Guard)
		}
		d.Guards = append(d.Guards, g.Guard)
	}
	d.assignOperators()
	for _, at := range floor.spread(total-len(d.Guards), options.Seed) {
		d.Guards = append(d.Guards, recruiter.Recruit(ground, at, options.Seed))
	}
}

func (d *draft) hasRoomFor(guards int) bool {
	room := -1 // The player takes a tile.
	for _, tile := range d.Tiles {
		if tile.Walkable() {
			room++
		}
	}
	switch {
	case guards > MaxGuards:
		d.tooManyGuards(0)
	case room < 0:
		d.fail(0, "the map has no floor", "leave at least one tile to stand on")
	case guards > room:
		d.fail(0, fmt.Sprintf("%d guards are more than the floor holds: its limit is %d, one a tile", guards, room),
			"use fewer guards or a larger map")
	default:
		return true
	}
	return false
}

// settle moves whoever starts in a solid tile onto the floor, and gives the player a start.
func (d *draft) settle(floor *floor) {
	rescue := func(who string, line int, at *geom.Cell) {
		if !d.Walkable(*at) {
			moved := floor.nearest(*at)
			d.Mistakes = append(d.Mistakes, d.message(line, fmt.Sprintf("%s starts in a solid tile at %v", who, *at),
				fmt.Sprintf("move it onto the floor (it starts at %v for now)", moved)).Error())
			*at = moved
		}
	}
	for i := range d.listed {
		if g := &d.listed[i]; !d.Walkable(g.At) {
			rescue(fmt.Sprint("guard ", i), g.line, &g.At)
		}
		floor.take(d.listed[i].At)
	}
	if d.hasPlayer {
		rescue("the player", 0, &d.Player)
	} else {
		d.Player = floor.start()
	}
	floor.take(d.Player)
}
