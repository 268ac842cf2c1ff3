package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/view"
)

// heldOpen is how long a door stays open for somebody else to pass.
const heldOpen = 5 * fact.Second

func addDoors(v *guard.Vocabulary) {
	props := v.Props
	v.Timed(guard.TimedTask{
		Name: "bolt", About: "Shuts and bolts the door at a place within reach. Guards still pass, and the player has to force it. It fails unless the door is boltable.",
		Activity: view.Working, Span: 3 * fact.Second / 2, AtPlace: true, Reach: useReach,
		DoneAt: func(id fact.ID, place geom.Vec) bool { return props.Bolt(place.Cell(), id) },
	})
	v.Test("boltable", "A door is there that is not bolted, takes no key, and was not open to begin with.",
		query.NewTest("boltable", query.Low, func(_ *query.Context, item query.Item) float32 {
			return query.YesNo(props.DoorAt(item.Place.Cell()).CanBolt())
		}))
	v.Timed(guard.TimedTask{
		Name: "hold_open", About: "Opens the door at a place within reach for five seconds, and leaves its lock as it was.",
		Span: fact.Second / 2, AtPlace: true, Reach: useReach,
		DoneAt: func(id fact.ID, place geom.Vec) bool {
			door := props.DoorAt(place.Cell())
			opens := door != nil && !door.Wedged && !v.Roster.Type(id).StoppedByDoors
			if opens {
				props.Doors.OpenFor(door.At, heldOpen, id)
			}
			return opens
		},
	})
}

func addWedges(v *guard.Vocabulary) {
	barred := fact.New[geom.Vec](v.Sys.Facts, "barred_by")
	v.Props.OnBarred = func(id fact.ID, door geom.Cell) { barred.Set(id, door.Center()) }
	v.Flag("barred", "A wedged door has stopped it, and it has not battered that since.", func(r fact.Reader) bool {
		_, is := barred.Lookup(r)
		return is
	})
	v.Timed(guard.TimedTask{
		Name: "batter", About: "Throws its weight against the door that barred it. A wedge gives 10 s after anybody first tried it.",
		Activity: view.Battering, Span: fact.Second, Faces: barred.Value,
		Done: func(id fact.ID) bool {
			barred.Remove(id)
			return true
		},
	})
}
