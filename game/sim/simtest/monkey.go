package simtest

import (
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// Monkey makes up seeded controls and sandbox edits for a match.
type Monkey struct {
	match   *sim.Match
	dice    dice.Source
	held    sim.Controls
	patrols levels.PatrolGenerator
}

// NewMonkey returns a monkey for a match that has a player.
func NewMonkey(m *sim.Match, seed uint64) *Monkey { return &Monkey{match: m, dice: dice.New(seed)} }

// OneIn is true about once in n calls.
func (k *Monkey) OneIn(n int) bool { return k.dice.Intn(n) == 0 }

// Controls returns the controls for the next tick.
func (k *Monkey) Controls() sim.Controls {
	if k.OneIn(40) {
		k.held = sim.Controls{MoveX: int8(k.dice.Between(-128, 127)), MoveY: int8(k.dice.Between(-128, 127)), Gait: view.Gait(k.dice.Intn(3))}
	}
	controls := k.held
	prompts := k.match.Scene().Prompts()
	controls.Use = k.OneIn(200) || prompts.Use.Text != "" && k.OneIn(30)
	controls.Takedown = k.OneIn(200) || prompts.Takedown.Text != "" && k.OneIn(20)
	controls.Smoke, controls.Wedge, controls.Shove = k.OneIn(3000), k.OneIn(600), k.OneIn(600)
	if controls.Throw = k.OneIn(600); controls.Throw {
		controls.Aim = k.cell().Center()
	}
	return controls
}

// Command returns an edit, which the match may well refuse.
func (k *Monkey) Command() sim.Command {
	m, at := k.match, k.cell()
	number := k.dice.Intn(m.Guards.Count() + 1)
	switch k.dice.Intn(14) {
	case 0:
		patrol, kind := k.patrols.Patrol(m.World, at, k.dice.Uint64()), m.Kinds.Guards[k.dice.Intn(len(m.Kinds.Guards))]
		guard := kind.New(at)
		if kind.Kind == levels.Patroller {
			guard.Patrol = patrol
			guard.Facing, _ = guard.PatrolFacing()
		} else if !kind.Walks {
			guard.Operator = number
		}
		return sim.AddGuard(guard)
	case 1:
		return sim.RemoveGuard(number)
	case 2:
		return sim.MoveGuard(number, at)
	case 3:
		return sim.SetPatrol(number, k.patrols.Patrol(m.World, at, k.dice.Uint64()))
	case 4, 5, 6:
		if tile := world.Tile(k.dice.Intn(8) % 5); tile.Walkable() || !k.mustStayFloor(at) {
			return sim.Paint(at, tile)
		}
	case 7:
		thing := m.Kinds.Things[k.dice.Between(1, len(m.Kinds.Things)-1)].New(at) // Any but the exit.
		if m.Kinds.Thing(thing.Kind).Has(levels.NameField) && thing.Kind != levels.Door {
			thing.Name = "red"
		}
		return sim.AddThing(thing)
	case 8:
		return sim.RemoveThing(at)
	case 9:
		return sim.MakeNoise(at.Center(), float32(k.dice.Between(1, 16)))
	case 10:
		return sim.SetInvisible(k.OneIn(3))
	case 11:
		if k.OneIn(10) {
			return sim.RaiseAlarm(at.Center())
		}
	}
	// Just behind a guard, where there is something to do.
	guard, _ := m.Guards.View(number)
	return sim.PlacePlayer(guard.Place.Sub(guard.Facing))
}

// mustStayFloor reports whether somebody starts or stops on a tile, which the sandbox does not wall up as it is.
func (k *Monkey) mustStayFloor(at geom.Cell) bool {
	return at == k.match.Start() || slices.ContainsFunc(k.match.Guards.Specs(), func(g levels.Guard) bool {
		return g.At == at || slices.ContainsFunc(g.Patrol, func(stop levels.Stop) bool { return stop.At == at })
	})
}

// cell returns a tile near the player, which may be off the map.
func (k *Monkey) cell() geom.Cell {
	return k.match.Place(k.match.Thief.ID).Cell().Add(geom.C(k.dice.Between(-9, 9), k.dice.Between(-9, 9)))
}
