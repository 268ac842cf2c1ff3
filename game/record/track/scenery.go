package track

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// scenery is the map of a playback: its tiles, doors, lamps and other props.
type scenery struct {
	origin *levels.Level
	world  *world.World
	props  []view.Prop
	// tiles, shown and open are what was last arranged.
	tiles   []storedTile
	shown   []storedProp
	open    []int
	lamps   map[levels.Thing]world.LampID
	carried []world.Lamp
}

func newScenery(origin *levels.Level) *scenery {
	s := &scenery{origin: origin, world: world.New(origin.Width, origin.Height, origin.Tiles), lamps: map[levels.Thing]world.LampID{}}
	s.world.SetAmbient(origin.Ambient)
	return s
}

// carryLamps lights the place with the lamps that some guards hold.
func (s *scenery) carryLamps(guards []view.Guard) {
	s.carried = s.carried[:0]
	for i := range guards {
		if guards[i].Lamp {
			s.carried = append(s.carried, world.Lamp{Place: guards[i].Place, Radius: view.LampRadius, Lit: true})
		}
	}
	s.world.SetCarried(s.carried)
}

// arrange makes the place as a clip has it. A file may hold anything, so what no level could is left out.
func (s *scenery) arrange(tiles change[[]storedTile], props change[[]storedProp], open change[[]int]) {
	sameTiles := slices.Equal(tiles.Value, s.tiles)
	if !sameTiles {
		for _, t := range s.tiles {
			s.world.SetTile(t.At, s.origin.Tile(t.At))
		}
		for _, t := range tiles.Value {
			s.world.SetTile(t.At, min(t.Tile, world.Cover))
		}
		s.tiles = tiles.Value
	}
	if sameTiles && slices.Equal(props.Value, s.shown) && slices.Equal(open.Value, s.open) {
		return
	}
	for _, lamp := range s.lamps {
		s.world.SetLit(lamp, false)
	}
	s.shown, s.open, s.props = props.Value, open.Value, s.props[:0]
	for _, p := range props.Value {
		if !s.origin.Contains(p.Thing.At) || p.Number < 0 || p.Number > len(s.origin.Things)+len(s.origin.Tiles)+1<<20 {
			continue
		}
		s.props = append(s.props, view.Prop{Thing: p.Thing, Number: p.Number, Locked: p.Locked, Off: p.Off, Bolted: p.Bolted, Wedged: p.Wedged})
		s.world.SetOpen(p.Thing.At, p.Open || slices.Contains(open.Value, p.Number))
		if p.Thing.Kind == levels.Lamp {
			if _, placed := s.lamps[p.Thing]; !placed {
				s.lamps[p.Thing] = s.world.AddLamp(p.Thing.At.Center(), geom.Clamp(p.Thing.Radius, 0, 256))
			}
			s.world.SetLit(s.lamps[p.Thing], !p.Off)
		}
	}
}
