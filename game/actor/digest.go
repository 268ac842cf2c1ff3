package actor

import (
	"math"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// Digest is a running hash of a match's outcome. It detects divergence and is not cryptographic.
type Digest uint64

// Int mixes numbers in.
func (d *Digest) Int(values ...int) {
	for _, v := range values {
		stream := dice.Source(*d) ^ dice.Source(v)
		*d = Digest(stream.Uint64())
	}
}

// Bool mixes answers in.
func (d *Digest) Bool(values ...bool) {
	bits := 1
	for _, v := range values {
		if bits <<= 1; v {
			bits++
		}
	}
	d.Int(bits)
}

// Vec mixes a point in, bit for bit.
func (d *Digest) Vec(v geom.Vec) {
	d.Int(int(int32(math.Float32bits(v.X))), int(int32(math.Float32bits(v.Y))))
}

// Text mixes a name in.
func (d *Digest) Text(text string) {
	for i := range len(text) {
		*d = *d*31 + Digest(text[i])
	}
	d.Int(len(text))
}

// Digest mixes in the player, the alarm and the props.
func (s *Stage) Digest(d *Digest) {
	p := &s.Player
	d.Int(int(s.Now), int(s.Alarm.Until), p.Health, p.Coins, len(p.Keys), int(p.Gait))
	d.Bool(p.Invisible, p.Hiding.IsZero(), p.Dragging.IsZero())
	if !p.ID.IsZero() {
		d.Vec(s.Place(p.ID))
	}
	for number, state := range s.Props.states {
		thing := &s.Props.things[number]
		d.Bool(state.taken, state.locked, state.slot.IsZero(), thing.Kind == levels.Door && s.World.IsOpen(thing.At))
	}
}
