package art

import "tiptoe/game/window/render/paint"

// Litter draws something small and dull that lies about out of doors: weeds,
// pebbles or a puddle. Look, from 0 to 1, picks it.
func (p Pen) Litter(look float32) {
	luck := paint.Fract(look * 37)
	p = p.Moved(0.4*luck-0.2, 0.4*paint.Fract(look*91)-0.2).Scaled(0.8 + 0.4*luck)
	switch {
	case look < 0.62:
		for blade := range 5 {
			lean := float32(blade - 2)
			p.Moved(0.035*lean, 0).turned(24*lean-90).line(0, 0, 0.2-0.012*lean*lean, 0, 0.035, 0x5f9a78a0)
		}
	case look < 0.88:
		p = p.turned(360 * luck)
		p.box(0, 0, 0.085, 0.06, 0.05, 0x7683a090)
		p.box(0.17, 0.08, 0.05, 0.04, 0.04, 0x76839a70)
		p.disc(0.03, 0.19, 0.03, 0x76839a70)
	default:
		p.box(0, -0.04, 0.3, 0.09, 0.09, 0x6f9fd830)
		p.box(0.1, 0.125, 0.24, 0.075, 0.075, 0x6f9fd830)
		p.line(-0.15, -0.05, 0.02, -0.05, 0.028, 0xcfe4ff60)
	}
}
