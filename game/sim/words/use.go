package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// useReach is how near a place must be to use it, in tiles.
const useReach = 1.7

func addUse(v *guard.Vocabulary) {
	v.Timed(guard.TimedTask{Name: "face", About: "Turns toward a place or a guard. On a spot, it faces the spot's way.", Span: fact.Second / 2, AtPlace: true})
	v.Timed(guard.TimedTask{
		Name: "use", About: "Spends a time at a place within reach, and then works the door, lamp or device there, if any.", Span: fact.Second, AtPlace: true, Reach: useReach,
		DoneAt: func(id fact.ID, place geom.Vec) bool {
			by := hands{v.Sys, id}
			for _, p := range v.Props.Near(place.Cell().Center(), 0) {
				if v.Props.Prompt(p, by) != "" && (p.Kind != levels.Door || !v.Roster.Type(id).StoppedByDoors) {
					v.Props.Use(p, by)
					break
				}
			}
			return true
		},
	})
}

// hands is a guard as a [prop.User]. It has every key, takes nothing and hides nowhere.
type hands struct {
	sys *core.Systems
	id  fact.ID
}

func (h hands) Body() fact.ID      { return h.id }
func (hands) HasKey(string) bool   { return true }
func (hands) AddKey(string)        {}
func (hands) AddCoin()             {}
func (hands) HidingPlace() fact.ID { return fact.ID{} }
func (hands) CanHide() bool        { return false }
func (hands) Hide(fact.ID)         {}
func (hands) Misbehave()           {}

func (hands) AddSupplies(levels.Supplies)  {}
func (hands) Wear(*levels.GuardType)       {}
func (hands) Wears(*levels.GuardType) bool { return false }

func (h hands) Clatter(kind view.CueKind, place geom.Vec) {
	h.sys.Cues.Add(view.Cue{Kind: kind, Place: place, Who: h.id})
}

func (h hands) Sound(kind view.CueKind, place geom.Vec, _ float32) { h.Clatter(kind, place) }
