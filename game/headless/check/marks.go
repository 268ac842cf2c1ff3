package check

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"golang.org/x/image/font"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

var (
	background = color.RGBA{14, 17, 26, 255}
	foreground = color.RGBA{232, 236, 244, 255}
	// heat runs from never watched to always.
	heat = []color.RGBA{{32, 42, 64, 255}, {74, 48, 104, 255}, {146, 52, 106, 255}, {206, 72, 76, 255}, {240, 130, 56, 255}}
)

// mark is how one sort of thing is drawn and named.
type mark struct {
	label, letter string
	ink           color.RGBA
}

var (
	tileMarks = [...]mark{
		world.Wall:   {"wall", "", color.RGBA{150, 160, 180, 255}},
		world.Door:   {"door", "", color.RGBA{176, 128, 70, 255}},
		world.Window: {"window", "", color.RGBA{110, 205, 245, 255}},
		world.Cover:  {"cover", "", color.RGBA{70, 112, 88, 255}},
	}
	playerMark = mark{"player", "P", color.RGBA{80, 240, 200, 255}}
)

// thingMark falls back on the first letter of a kind that has no mark.
func thingMark(t *levels.ThingType) mark {
	m := mark{t.Kind.Label(), cmp.Or(t.Mark.Letter, strings.ToUpper(fmt.Sprintf("%.1s", t.Kind))), cmp.Or(t.Mark.Color, foreground)}
	if t.Kind == levels.Door {
		m.label = "locked door"
	}
	return m
}

func guardMark(t *levels.GuardType) mark {
	return mark{label: string(t.Kind), ink: cmp.Or(t.Look.Color, t.Color, foreground)}
}

// heatInk is the colour of a tile that is watched for a share of the time.
// The square root spreads out the small shares, which matter most to a thief.
func heatInk(share float32) color.RGBA {
	position := geom.Sqrt(share) * float32(len(heat)-1)
	step := min(int(position), len(heat)-2)
	return mix(heat[step], heat[step+1], position-float32(step))
}

// badge draws a thing as a disc, with its letter if there is room.
func (c canvas) badge(m mark, at geom.Vec, radius float32, face font.Face) {
	c.stroke(at, at, radius+1, background, 0.8)
	c.stroke(at, at, radius, m.ink, 1)
	if radius >= 4 {
		c.text(face, at.Sub(geom.V(textWidth(face, m.letter)/2, 0)), m.letter, background)
	}
}

// figure draws a guard as a dot with a nose.
func (c canvas) figure(m mark, at, facing geom.Vec, size float32) {
	c.stroke(at, at.Add(facing.Scale(size*0.7)), size*0.06, m.ink, 1)
	c.stroke(at, at, size*0.28, m.ink, 1)
}
