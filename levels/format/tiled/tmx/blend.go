package tmx

import "math"

// blendMode mixes one channel of what lies under a layer with the layer's own, each from 0 to 1.
type blendMode func(under, over float64) float64

// blendModes has Tiled's modes by name, but for "normal".
var blendModes = map[string]blendMode{
	"add":        func(under, over float64) float64 { return under + over },
	"multiply":   mul,
	"screen":     screen,
	"overlay":    func(under, over float64) float64 { return hardLight(over, under) },
	"darken":     math.Min,
	"lighten":    math.Max,
	"hard-light": hardLight,
	"soft-light": softLight,
	"difference": func(under, over float64) float64 { return math.Abs(under - over) },
	"exclusion":  func(under, over float64) float64 { return under + over - mul(2*under, over) },
	// The clamp takes 0/0 as 0, which is what both want.
	"color-dodge": func(under, over float64) float64 { return clamp(under/(1-over), 0, 1) },
	"color-burn":  func(under, over float64) float64 { return 1 - clamp((1-under)/over, 0, 1) },
}

func screen(under, over float64) float64 { return under + over - mul(under, over) }

func hardLight(under, over float64) float64 {
	if over <= 0.5 {
		return mul(under, 2*over)
	}
	return screen(under, mul(2, over)-1)
}

func softLight(under, over float64) float64 {
	strength, lighter := mul(2, over)-1, math.Sqrt(under)
	if strength <= 0 {
		return under + mul(strength*under, 1-under)
	}
	if under <= 0.25 {
		lighter = mul(mul(mul(16, under)-12, under)+4, under)
	}
	return under + mul(strength, lighter-under)
}

// paint says how a layer's pixels are laid on the picture.
type paint struct {
	// tint multiplies the premultiplied red, green, blue and alpha. It includes the opacity.
	tint [4]float64
	// mode is nil for the normal one.
	mode blendMode
}

func (p *paint) isPlain() bool { return p.mode == nil && p.tint == [4]float64{1, 1, 1, 1} }

func (p paint) faded(opacity float64) paint {
	for i := range p.tint {
		p.tint[i] *= opacity
	}
	return p
}

// mix lays one premultiplied pixel over another in the paint's mode.
func (p *paint) mix(under, over []uint8) {
	if over[3] == 0 {
		return
	}
	below, above := float64(under[3]), mul(float64(over[3]), p.tint[3])
	both := below * above / 255
	for i := range 3 {
		u, o := float64(under[i]), mul(float64(over[i]), p.tint[i])
		value := mul(u, 1-above/255) + mul(o, 1-below/255)
		if both > 0 {
			value += mul(both, p.mode(u/below, o/above))
		}
		under[i] = uint8(clamp(value, 0, below+above-both) + 0.5)
	}
	under[3] = uint8(below + above - both + 0.5)
}
