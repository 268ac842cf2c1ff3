package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/guard"
)

func addLight(v *guard.Vocabulary) {
	world := v.Sys.World
	v.ValueWith("brightness", "The light at a place, from 0 to 1. Below 0.3 is dark. Polled.", func(a treefile.Args) (value.Any, error) {
		place := a.Place("place")
		return value.Polled(a.Label(), func(id fact.ID) (float32, bool) {
			there, known := place.Peek(id)
			return world.Light(there.At), known
		}), nil
	}, treefile.Place("place").Or("self"))
	v.TestWith("brightness", "The light there, from 0 to 1. Below 0.3 is dark.", func(a treefile.Args) (query.Test, error) {
		return query.NewTest(a.Label(), query.Low, func(_ *query.Context, item query.Item) float32 { return world.Light(item.Place) }), nil
	})
}
