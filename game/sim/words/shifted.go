package words

import (
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/guard"
)

func addShifted(v *guard.Vocabulary) {
	v.ValueWith("shifted", "A place, moved as far and in the same direction as from one other place to a second. It keeps a formation.", func(a treefile.Args) (value.Any, error) {
		step := value.Combine(a.Place("from"), a.Place("to"), func(from, to value.Place) value.Place { return value.Place{At: to.At.Sub(from.At)} })
		return value.Combine(a.Place("place"), step, func(place, step value.Place) value.Place { return value.Place{At: place.At.Add(step.At)} }), nil
	}, treefile.Place("place"), treefile.Place("from"), treefile.Place("to"))
}
