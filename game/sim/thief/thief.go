// Package thief is the player's figure: its controls, how it moves and hides, and what it carries.
package thief

import (
	"slices"
	"strings"

	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

const (
	// grace is the time after a hit in which no other lands, so that one volley is one hit.
	grace = fact.Second * 3 / 4
	// shaken is how long one who was turned out of a hiding place cannot hide again.
	shaken = 4 * fact.Second
)

// Thief is a [core.Target] and a [prop.User]. In a match without a player its ID is zero.
type Thief struct {
	// Player is open to the match's own parts. Its Keys are never changed in place.
	view.Player
	sys   *core.Systems
	state struct {
		moving, invulnerable   bool
		hidingPlace            fact.ID
		hidAt, cannotHideUntil fact.Tick
		conspicuousUntil       fact.Tick
	}
}

// New returns a thief who is not in the match yet.
func New(sys *core.Systems) *Thief {
	t := &Thief{sys: sys}
	core.Keep(sys, &t.Player)
	core.Keep(sys, &t.state)
	sys.Facts.OnRemove(func(id fact.ID) {
		if id == t.state.hidingPlace {
			t.Hide(fact.ID{})
		}
	})
	return t
}

// Enter puts the thief into the match.
func (t *Thief) Enter(place geom.Vec, coins int, invulnerable bool) {
	t.Player = view.Player{ID: t.sys.Roles.Spawn(core.Player, place), Health: t.sys.Skill.Health(), Coins: coins, Light: t.sys.World.Light(place)}
	t.state.invulnerable, t.sys.Targets.Thieves = invulnerable, append(t.sys.Targets.Thieves, t)
	t.sys.Senses.SetTeam(t.ID, core.Intruders)
	t.show()
}

// Playing reports whether the thief is in the match and the run is not over.
func (t *Thief) Playing() bool { return !t.ID.IsZero() && !t.Out }

// Place is where the thief is.
func (t *Thief) Place() geom.Vec { return t.sys.Place(t.ID) }

// Leave takes the thief out of the guards' world at the end of a run.
func (t *Thief) Leave() {
	t.Out, t.state.moving = true, false
	t.show()
}

// SetInvisible hides the thief from every sense, or stops doing so.
func (t *Thief) SetInvisible(on bool) {
	t.Invisible = on
	t.show()
}

// Invulnerable reports whether hits cost no health.
func (t *Thief) Invulnerable() bool { return t.state.invulnerable }

// SetInvulnerable makes hits cost no health, or stops doing so.
func (t *Thief) SetInvulnerable(on bool) { t.state.invulnerable = on }

func (t *Thief) show() {
	if t.Stance().Exposed {
		t.sys.Senses.Show(t.ID, sense.Target{Radius: core.ThiefRadius})
	} else {
		t.sys.Senses.Hide(t.ID)
	}
}

// Body implements [core.Target].
func (t *Thief) Body() fact.ID { return t.ID }

// Stance implements [core.Target].
func (t *Thief) Stance() core.Stance {
	return core.Stance{
		Gait: t.Gait, Moving: t.state.moving, Light: t.Light, Exposed: !t.Hiding && !t.Invisible && !t.Out, Scentless: t.Invisible,
		Guise: t.Guise, Uniform: t.Uniform,
	}
}

// Hurt implements [core.Target].
func (t *Thief) Hurt() {
	if t.HurtAt != 0 && t.sys.Now < t.HurtAt+grace {
		return
	}
	if t.HurtAt = t.sys.Now; !t.state.invulnerable {
		t.Health--
	}
	t.sys.Cues.Add(view.Cue{Kind: view.Hurt, Place: t.Place(), Who: t.ID})
}

// TurnOut implements [core.Target].
func (t *Thief) TurnOut(hidingPlace fact.ID) bool {
	if t.state.hidingPlace != hidingPlace || t.Invisible {
		return false
	}
	t.Hide(fact.ID{})
	t.state.cannotHideUntil = t.sys.Now + shaken
	return true
}

// HidingPlace implements [prop.User].
func (t *Thief) HidingPlace() fact.ID { return t.state.hidingPlace }

// CanHide implements [prop.User].
func (t *Thief) CanHide() bool { return t.Dragging.IsZero() && t.sys.Now >= t.state.cannotHideUntil }

// Hide implements [prop.User].
func (t *Thief) Hide(hidingPlace fact.ID) {
	cue := view.Unhid
	if t.state.hidingPlace, t.Hiding = hidingPlace, !hidingPlace.IsZero(); t.Hiding {
		t.sys.Poses.Rows[t.ID.Index()].Place, t.state.hidAt, cue = t.sys.Place(hidingPlace), t.sys.Now, view.Hid
	}
	t.show()
	t.sys.Cues.Add(view.Cue{Kind: cue, Place: t.Place(), Who: t.ID})
}

// HasKey implements [prop.User].
func (t *Thief) HasKey(name string) bool {
	return slices.ContainsFunc(t.Keys, func(key string) bool { return strings.EqualFold(key, name) })
}

// AddKey implements [prop.User].
func (t *Thief) AddKey(name string) { t.Keys = append(slices.Clip(t.Keys), name) }

// AddCoin implements [prop.User].
func (t *Thief) AddCoin() { t.Coins++ }

// Clatter implements [prop.User].
func (t *Thief) Clatter(kind view.CueKind, place geom.Vec) {
	t.Sound(kind, place, gaits[t.Gait].DoorReach)
}

// Sound implements [prop.User].
func (t *Thief) Sound(kind view.CueKind, place geom.Vec, reach float32) {
	if t.Invisible {
		reach = 0
	}
	t.sys.Cues.Sound(t.ID, view.Cue{Kind: kind, Place: place, Reach: reach, Who: t.ID})
}

// Digest mixes in what is not a fact of the thief.
func (t *Thief) Digest(d *digest.Digest) {
	d.Int(t.Health, t.Coins, len(t.Keys), int(t.Gait), t.Supplies.Smoke, t.Supplies.Wedges, t.Supplies.Shoves, int(t.Guise))
	d.Bool(t.Invisible, t.Hiding, t.Dragging.IsZero())
	d.Vec(t.sys.Poses.Of(t.ID).Place)
}
