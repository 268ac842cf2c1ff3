package actor

import (
	"math"
	"math/bits"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// Digest is a running hash of a match's outcome. It detects divergence and is not cryptographic.
type Digest uint64

// Int mixes numbers in.
func (d *Digest) Int(values ...int) {
	for _, v := range values {
		d.mix(uint64(v))
	}
}

// mix is reversible, so a single difference can never cancel out.
func (d *Digest) mix(word uint64) {
	const oddGoldenRatio = 0x9e3779b97f4a7c15
	*d = Digest(bits.RotateLeft64((uint64(*d)+word+1)*oddGoldenRatio, 29))
}

// Bool mixes answers in.
func (d *Digest) Bool(values ...bool) {
	word := uint64(1)
	for _, v := range values {
		if word <<= 1; v {
			word++
		}
	}
	d.mix(word)
}

// Vec mixes a point in, bit for bit.
func (d *Digest) Vec(v geom.Vec) {
	d.mix(uint64(math.Float32bits(v.X))<<32 | uint64(math.Float32bits(v.Y)))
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
