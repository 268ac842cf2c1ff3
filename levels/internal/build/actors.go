package build

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"tiptoe/ai/geom"
	"tiptoe/levels/generate"
	"tiptoe/levels/spec"
)

// placeActors settles where the player and every guard start, and what they do.
func (b *Builder) placeActors(total int, seed uint64) {
	level, listed := b.Level, b.Guards.listed
	if total < 0 {
		total = len(listed) + b.Guards.Generated
	}
	if !b.floorHolds(total) {
		return
	}
	ground, open := level.Unlocked(), sync.OnceValue(level.Open)
	placer := generate.NewPlacer(level, inside{ground, b.Outside})
	b.moveOntoFloor(placer)
	level.Guards = slices.Grow(level.Guards, max(total, len(listed)))
	var patrols generate.PatrolGenerator
	for i, g := range listed {
		if g.needsPatrol && i < total {
			own := ground
			if level.Kinds.Guard(g.Kind).StoppedByDoors {
				own = open()
			}
			g.Patrol = patrols.Patrol(own, g.At, seed)
		}
		if !g.hasFacing && i < total {
			var walks bool
			if g.Facing, walks = g.PatrolFacing(); !walks {
				g.Facing = placer.LongestView(g.At)
			}
		}
		level.Guards = append(level.Guards, g.Guard)
	}
	level.Guards = b.Guards.assignOperators(level.Guards, min(total, len(listed)))
	for _, at := range placer.Spread(total-len(level.Guards), seed) {
		g := level.Kinds.Guard(spec.Patroller).New(at)
		g.Patrol = patrols.Patrol(ground, at, seed)
		g.Facing, _ = g.PatrolFacing()
		level.Guards = append(level.Guards, g)
	}
}

// inside is some ground less what a test, which may be nil, calls outside.
type inside struct {
	ground  spec.Ground
	outside func(geom.Cell) bool
}

// Walkable implements [spec.Ground].
func (in inside) Walkable(at geom.Cell) bool {
	return in.ground.Walkable(at) && (in.outside == nil || !in.outside(at))
}

func (b *Builder) floorHolds(guards int) bool {
	room := -1 // The player takes a tile.
	for _, tile := range b.Level.Tiles {
		if tile.Walkable() {
			room++
		}
	}
	switch {
	case !b.Guards.HasRoomFor(0, guards-len(b.Guards.listed)):
	case room < 0:
		b.Log.Fail(0, "the map has no floor", "leave at least one tile to stand on")
	case guards > room:
		b.Log.Fail(0, fmt.Sprintf("%d guards are more than the floor holds: its limit is %d, one a tile", guards, room),
			"use fewer guards or a larger map")
	}
	return b.Log.Errors() == 0
}

// moveOntoFloor moves whoever starts in a solid tile, and gives the player a start.
func (b *Builder) moveOntoFloor(placer *generate.Placer) {
	level := b.Level
	move := func(who string, line int, from geom.Cell) geom.Cell {
		to := placer.Nearest(from)
		level.Mistakes = append(level.Mistakes, b.Log.message(line, fmt.Sprintf("%s starts in a solid tile at %v", who, from),
			fmt.Sprintf("move it onto the floor (it starts at %v for now)", to)).Error())
		return to
	}
	for i := range b.Guards.listed {
		g := &b.Guards.listed[i]
		if !level.Walkable(g.At) {
			g.At = move(fmt.Sprint("guard ", i), g.line, g.At)
		}
		placer.Take(g.At)
	}
	if !b.HasPlayer {
		level.Player = placer.Start()
	} else if !level.Walkable(level.Player) {
		level.Player = move("the player", 0, level.Player)
	}
	placer.Take(level.Player)
}

// assignOperators returns the first keep guards. Each camera gets the operator
// that it names, or the nearest one if it names none or that one is not kept.
func (gs *Guards) assignOperators(guards []spec.Guard, keep int) []spec.Guard {
	all, kept := gs.kinds.Operators(guards), gs.kinds.Operators(guards[:keep])
	for i := range keep {
		g, named := &guards[i], gs.listed[i].operator
		if named != nil {
			g.Operator = gs.findOperator(named, all)
		}
		if !gs.kinds.Guard(g.Kind).Walks && (named == nil || g.Operator >= keep) {
			g.Operator = kept.Nearest(g.At)
		}
	}
	return guards[:keep]
}

func (gs *Guards) findOperator(named *operator, all spec.Operators) int {
	const remedy = `name the tile that a patroller or a sentry starts on, or write "none"`
	switch errors := gs.log.Errors(); {
	case named.at != nil:
		if number := all.Nearest(*named.at); number >= 0 && gs.listed[number].At == *named.at {
			return number
		}
		gs.log.Fail(named.Line, fmt.Sprintf("no operator starts at %v", *named.at), remedy)
	case !strings.EqualFold(named.Text, "none"):
		number := named.whole(0, len(gs.listed)-1)
		if kind := gs.listed[number].Kind; gs.kinds.Guard(kind).CanOperate() {
			return number
		} else if gs.log.Errors() == errors {
			gs.log.Fail(named.Line, fmt.Sprintf("the operator, guard %d, is a %v", number, kind), remedy)
		}
	}
	return -1
}
