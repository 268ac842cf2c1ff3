package main

import (
	"image/color"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree/value"
	"tiptoe/game"
	"tiptoe/game/sim"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

var plates = game.Extension{Name: "plates", Things: []sim.Thing{plate}, Words: addWords}

// plate goes down under the player, and stays down until a guard resets it.
var plate = sim.Thing{
	Type: levels.ThingType{
		Kind: "plate", Symbol: '_', Help: "Tells the guards when the player steps on it",
		Changes: true, Mark: levels.Mark{Letter: "_", Color: color.RGBA{255, 150, 60, 255}},
	},
	Rules: prop.Kind{Touch: func(props *prop.Set, p *prop.Prop, _ prop.User) {
		if !p.Off {
			p.Off = true
			props.Signal(p)
		}
	}},
}

// addWords runs once for each match. The words keep their state in a fact, so it rewinds and wakes trees.
func addWords(v *sim.Vocabulary) {
	pressed := fact.NewShared[value.Place](v.Sys.Facts, "pressed_plate")
	v.Props.OnSignal("plate", func(p *prop.Prop) { pressed.Set(value.Place{At: p.Center()}) })

	v.Flag("plate_down", "A plate has been stepped on.", func(r fact.Reader) bool {
		return pressed.Get(r) != value.Place{}
	})
	v.Value("last_plate", "The plate that was stepped on last.", value.Watched(func(r fact.Reader) (value.Place, bool) {
		place := pressed.Get(r)
		return place, place != value.Place{}
	}))
	v.Timed(guard.TimedTask{
		Name: "reset_plate", About: "Raises the plate at a place within reach.", Span: 2 * fact.Second, AtPlace: true, Reach: 1.5,
		DoneAt: func(_ fact.ID, place geom.Vec) (found bool) {
			for _, p := range v.Props.On(place.Cell()) {
				if p.Kind == "plate" {
					p.Off, found = false, true
				}
			}
			if pressed.Peek().At == place {
				pressed.Set(value.Place{})
			}
			return found
		},
	})
}
