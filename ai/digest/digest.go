// Package digest hashes a simulation's state, with the same result on every
// platform. It detects two runs diverging, and is not cryptographic.
package digest

import (
	"math"
	"math/bits"

	"tiptoe/ai/geom"
)

// Digest is a running hash of a simulation's state. The zero value is ready to use.
type Digest uint64

// Int mixes numbers in.
func (d *Digest) Int(values ...int) {
	for _, v := range values {
		*d = d.With(uint64(v))
	}
}

// With returns the digest with 64 bits mixed in. That is reversible, so a single difference can never cancel out.
func (d Digest) With(word uint64) Digest {
	const oddGoldenRatio = 0x9e3779b97f4a7c15
	return Digest(bits.RotateLeft64((uint64(d)+word+1)*oddGoldenRatio, 29))
}

// Bool mixes answers in.
func (d *Digest) Bool(values ...bool) {
	word := uint64(1)
	for _, v := range values {
		if word <<= 1; v {
			word++
		}
	}
	*d = d.With(word)
}

// Float mixes a number in, bit for bit.
func (d *Digest) Float(x float32) { *d = d.With(uint64(math.Float32bits(x))) }

// Vec mixes a point in, bit for bit.
func (d *Digest) Vec(v geom.Vec) {
	*d = d.With(uint64(math.Float32bits(v.X))<<32 | uint64(math.Float32bits(v.Y)))
}

// Text mixes a name in.
func (d *Digest) Text(text string) {
	for i := range len(text) {
		*d = *d*31 + Digest(text[i])
	}
	d.Int(len(text))
}
