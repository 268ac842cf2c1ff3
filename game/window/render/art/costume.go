package art

import (
	"tiptoe/game/ui"
	"tiptoe/levels"
)

// costume is what a person may wear in place of a figure's own clothes.
type costume struct {
	// colors are handed out to wearers who have none. None is near the player's.
	colors []ui.Color
	// skirt, if set, is drawn under the arms, and top over the shoulders.
	skirt func(p Pen, o outfit, m Motion)
	top   func(shoulders, head Pen, o outfit)
}

var (
	silks    = []ui.Color{0xe8789cff, 0xb488e8ff, 0xf0e4c8ff, 0x78a8f0ff, 0xc83c58ff, 0x8cc878ff, 0xf0a060ff}
	homespun = []ui.Color{0xd07048ff, 0x80a850ff, 0xa870c0ff, 0xc8a878ff, 0xd05870ff, 0x908880ff, 0x50986cff}

	costumes = map[levels.Costume]costume{
		levels.Gown:      {silks, gownSkirt, gownTop},
		levels.Tails:     {[]ui.Color{0x5c5c80ff, 0x8c446cff, 0x486c94ff}, coatTails, tailsTop},
		levels.Harlequin: {[]ui.Color{0xd84860ff, 0x9058d0ff}, nil, harlequinTop},
		levels.Apron:     {homespun, apronSkirt, apronTop},
		levels.Stripes:   {[]ui.Color{0xe4e0d4ff}, nil, stripesTop},
		levels.Robe:      {[]ui.Color{0x9c6c48ff, 0x8c6450ff}, robeSkirt, robeTop},
		levels.Hawker:    {homespun, nil, hawkerTop},
		levels.Sailor:    {[]ui.Color{0xe8ecf0ff}, nil, sailorTop},
		levels.Bearer:    {[]ui.Color{0xd84838ff}, robeSkirt, bearerTop},
	}
)

// Dressed gives a look that has a costume and no colour one of the costume's, by the wearer's number.
func Dressed(look levels.Look, number int) levels.Look {
	if colors := costumes[look.Costume].colors; look.Color.A == 0 && len(colors) > 0 {
		c := colors[uint(number)*5/2%uint(len(colors))].NRGBA()
		look.Color.R, look.Color.G, look.Color.B, look.Color.A = c.R, c.G, c.B, c.A
	}
	return look
}

func gownSkirt(p Pen, o outfit, m Motion) {
	p = p.Moved(-0.04, 0).turned(14 * m.Stride)
	p.ball(0, 0, 0.39, o.trim)
	p.disc(0, 0, 0.34, o.coat)
	for fold := range 3 {
		p.turned(60*float32(fold)).box(0, 0, 0.34, 0.012, 0, o.sleeve)
	}
}

// mask covers the eyes, and has a horn or a feather at each temple.
func (p Pen) mask(c ui.Color) {
	for _, side := range sides {
		p.polygon(c, 0.17, 0.04*side, 0.1, 0.24*side, 0.05, 0.09*side)
	}
	p.solid(0.135, 0, 0.04, 0.125, 0.04, c)
}

func gownTop(shoulders, head Pen, o outfit) {
	shoulders.box(0, 0, 0.1, 0.2, 0.1, skin)
	head.ball(0, 0, 0.14, hair)
	head.ball(-0.09, 0, 0.075, lighter(hair, 0.12))
	head.polygon(o.trim, 0.02, 0.06, -0.12, 0.2, -0.3, 0.17, -0.12, 0.08)
	head.mask(braid)
}

func coatTails(p Pen, o outfit, m Motion) {
	for _, side := range sides {
		p.turned(-9*m.Stride).polygon(o.coat, -0.1, 0, -0.1, 0.22*side, -0.44, 0.12*side)
	}
}

func tailsTop(shoulders, head Pen, o outfit) {
	shoulders.box(0.03, 0, 0.11, 0.2, 0.09, linen)
	head.mask(white)
	head.ball(-0.02, 0, 0.145, darker(o.coat, 0.3))
	head.ring(-0.02, 0, 0.095, 0.035, braid)
}

func harlequinTop(shoulders, head Pen, o outfit) {
	for _, side := range sides {
		shoulders.Moved(-0.03, 0.21*side).turned(45).box(0, 0, 0.075, 0.075, 0, braid)
	}
	head.mask(white)
	for i, c := range [...]ui.Color{o.coat, braid, o.trim} {
		point := head.turned(110 + 70*float32(i))
		point.polygon(c, -0.04, -0.11, 0.3, 0, -0.04, 0.11)
		point.ball(0.3, 0, 0.035, white)
	}
}

func apronSkirt(p Pen, _ outfit, _ Motion) { p.solid(0.14, 0, 0.14, 0.19, 0.08, linen) }

func apronTop(shoulders, head Pen, _ outfit) {
	for _, side := range sides {
		shoulders.box(-0.03, 0.18*side, 0.16, 0.03, 0, linen)
	}
	head.ball(0.06, 0, 0.125, skin)
	head.ball(-0.03, 0, 0.14, white)
	head.ring(-0.03, 0, 0.07, 0.02, darker(linen, 0.2))
}

func stripesTop(shoulders, head Pen, o outfit) {
	for _, y := range spaced(o.breadth, 0.115) {
		shoulders.box(-0.03, y, 0.16-1.1*y*y, 0.028, 0, gunGrey)
	}
	head.ball(0.03, 0, 0.14, skin)
	head.box(-0.02, 0, 0.09, 0.125, 0.09, skin.Mix(hair, 0.5))
}

func robeSkirt(p Pen, o outfit, m Motion) {
	p.turned(-8*m.Stride).solid(-0.07, 0, 0.28, 0.29, 0.26, o.sleeve)
}

func robeTop(_, head Pen, o outfit) {
	head.polygon(o.hat, 0, -0.15, -0.33, 0, 0, 0.15)
	head.ball(0.01, 0, 0.16, lighter(o.coat, 0.12))
	head.box(0.125, 0, 0.04, 0.095, 0.04, skin)
}

// hawkerTop is a wide hat.
func hawkerTop(_, head Pen, o outfit) {
	head.ball(0, 0, 0.225, o.coat.Mix(linen, 0.35))
	head.disc(0, 0, 0.135, o.legs)
	head.disc(0, 0, 0.1, o.coat)
}

func sailorTop(shoulders, head Pen, _ outfit) {
	const navy ui.Color = 0x34508cff
	shoulders.box(-0.1, 0, 0.12, 0.19, 0.02, navy)
	head.ball(0.06, 0, 0.125, skin)
	head.ball(-0.01, 0, 0.14, white)
	head.disc(-0.01, 0, 0.05, 0xc84848ff)
}

// bearerTop holds a paper lantern out on a pole. It gives no light to see by.
func bearerTop(shoulders, head Pen, o outfit) {
	shoulders.limb(-0.1, 0.22, 0.55, 0.22, 0.035, oldWood)
	robeTop(shoulders, head, o)
	lantern := shoulders.Moved(0.55, 0.22).unlit()
	lantern.glow(0.75, 0xffa05080)
	lantern.ball(0, 0, 0.15, 0xffb858ff)
	lantern.disc(0, 0, 0.08, 0xfff0c0ff)
}
