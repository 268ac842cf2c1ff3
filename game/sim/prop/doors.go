package prop

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/parallel"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// swingSpan is how long a door stays open behind a guard.
const swingSpan = fact.Second

// Doors opens doors for guards, and shuts them again.
type Doors struct {
	sys *core.Systems
	// swinging is in the order that they will shut.
	swinging []swingingDoor
	nearby   []fact.ID
	// atDoors keeps those who are in a shut door.
	atDoors *parallel.Filter[fact.ID]
	// stops turns back a guard who has stepped into a door that holds, and reports whether it did.
	stops func(guard fact.ID) bool
}

type swingingDoor struct {
	at    geom.Cell
	shuts fact.Tick
}

func newDoors(sys *core.Systems) *Doors {
	d := &Doors{sys: sys}
	d.atDoors = parallel.NewFilter(func(guard fact.ID) bool {
		at := sys.Place(guard).Cell()
		return sys.World.Tile(at) == world.Door && !sys.World.IsOpen(at)
	})
	core.KeepSlice(sys, &d.swinging)
	return d
}

// Pass opens a shut door that a guard has stepped or been put into, locked or not.
func (d *Doors) Pass(guard fact.ID) {
	if at := d.sys.Place(guard).Cell(); d.sys.World.Tile(at) == world.Door && !d.sys.World.IsOpen(at) {
		d.sys.Cues.Add(view.Cue{Kind: view.DoorOpened, Place: at.Center(), Who: guard})
		d.holdOpen(at)
	}
}

func (d *Doors) holdOpen(at geom.Cell) {
	d.sys.SetOpen(at, true)
	d.shutAfter(at, swingSpan)
}

// OpenFor opens a door, locked or not, for a time.
func (d *Doors) OpenFor(at geom.Cell, span fact.Tick, by fact.ID) {
	if !d.sys.World.IsOpen(at) {
		d.sys.Cues.Add(view.Cue{Kind: view.DoorOpened, Place: at.Center(), Who: by})
	}
	d.swinging = slices.DeleteFunc(d.swinging, func(door swingingDoor) bool { return door.at == at })
	d.sys.SetOpen(at, true)
	d.shutAfter(at, span)
}

// ShutWhenClear has an open door swing to as soon as nobody is in it.
func (d *Doors) ShutWhenClear(at geom.Cell) { d.shutAfter(at, 0) }

func (d *Doors) shutAfter(at geom.Cell, span fact.Tick) {
	door, i := swingingDoor{at, d.sys.Now.Plus(span)}, len(d.swinging)
	for i > 0 && d.swinging[i-1].shuts > door.shuts {
		i--
	}
	d.swinging = slices.Insert(d.swinging, i, door)
}

// Update shuts the doors whose time is up and opens those that guards have just entered.
func (d *Doors) Update() {
	due := 0
	for ; due < len(d.swinging) && d.swinging[due].shuts <= d.sys.Now; due++ {
		switch at := d.swinging[due].at; {
		case !d.sys.World.IsOpen(at):
		case d.Occupied(at):
			d.holdOpen(at)
		default:
			d.sys.SetOpen(at, false)
			d.sys.Cues.Add(view.Cue{Kind: view.DoorClosed, Place: at.Center()})
		}
	}
	d.swinging = d.swinging[:copy(d.swinging, d.swinging[due:])]
	for _, guard := range d.atDoors.Apply(d.sys.Pool, d.sys.Nav.Entered()) {
		if !d.stops(guard) {
			d.Pass(guard)
		}
	}
}

// Occupied reports whether the body of a target or of a guard who walks reaches into a cell.
func (d *Doors) Occupied(at geom.Cell) bool { return len(d.Occupants(at)) > 0 }

// Occupants returns those whose bodies reach into a cell. The slice stands until the next call.
func (d *Doors) Occupants(at geom.Cell) []fact.ID {
	const corner = 1.11 // From the middle of the cell to the corner of the area.
	area := geom.Rect{Min: at.Center(), Max: at.Center()}.Grow(0.5 + core.GuardRadius)
	d.nearby = d.sys.Nav.Near(at.Center(), corner, d.nearby[:0])
	for _, target := range d.sys.Targets.Thieves {
		d.nearby = append(d.nearby, target.Body())
	}
	d.nearby = slices.DeleteFunc(d.nearby, func(id fact.ID) bool { return !area.Contains(d.sys.Place(id)) })
	return d.nearby
}
