// Package touch is the controls on a touch screen: a thumb stick, buttons and a pinch. It needs no window, and draws nothing.
package touch

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// Finger is a touch, at a pixel.
type Finger struct {
	ID int
	At geom.Vec
}

// ButtonState is what happens to a button in one update. Tapped is set when a finger comes up on it.
type ButtonState struct{ Held, Pressed, Tapped bool }

// Controls follows the fingers. Set the Layout whenever it changes, and read the rest after each update.
type Controls struct {
	Layout
	Stick   Stick
	Buttons [ButtonCount]ButtonState
	// Look is the drag on Throw or Peek, at most 1 long. Cancelled is set while it has come back to where it began.
	Look      geom.Vec
	Cancelled bool
	// Zoom is a pinch, in notches of the wheel.
	Zoom float32

	grips []grip
	// apart is the distance between the fingers of a pinch in the last update, or 0.
	apart float32
}

// role is what a finger works, from when it lands until it comes up.
type role uint8

const (
	ignored role = iota
	onButton
	onStick
	pinching
)

type grip struct {
	Finger
	role   role
	button Button
	start  geom.Vec
	// age is in updates, and dragged is set once the finger has left its start.
	age             int
	dragged, lifted bool
}

// Update takes in the fingers that are down.
func (c *Controls) Update(down []Finger) {
	c.grips = slices.DeleteFunc(c.grips, func(g grip) bool { return g.lifted })
	for i := range c.grips {
		g := &c.grips[i]
		at := slices.IndexFunc(down, func(f Finger) bool { return f.ID == g.ID })
		if g.age, g.lifted = g.age+1, at < 0; !g.lifted {
			g.At = down[at].At
		}
	}
	for _, f := range down {
		if !slices.ContainsFunc(c.grips, func(g grip) bool { return g.ID == f.ID }) {
			c.land(f)
		}
	}
	c.Buttons, c.Look, c.Cancelled = [ButtonCount]ButtonState{}, geom.Vec{}, false
	c.Stick = Stick{}
	var pinch []geom.Vec
	for i := range c.grips {
		switch g := &c.grips[i]; {
		case g.role == onButton:
			c.workButton(g)
		case g.lifted:
		case g.role == onStick:
			c.Stick = stickAt(g.start, g.At, c.Scale)
		case g.role == pinching:
			pinch = append(pinch, g.At)
		}
	}
	c.followPinch(pinch)
}

// Hide takes the controls away, as under a menu. The fingers that are down do nothing more.
func (c *Controls) Hide() {
	c.Layout = Layout{}
	for i := range c.grips {
		c.grips[i].role = ignored
	}
}

func (c *Controls) land(f Finger) {
	const together = 10 // Two fingers that land within so many updates are a pinch.
	g := grip{Finger: f, start: f.At}
	stick := slices.IndexFunc(c.grips, func(g grip) bool { return g.role == onStick && !g.lifted })
	button, found := c.buttonAt(f.At)
	switch {
	case c.Scale == 0:
	case found:
		g.role, g.button = onButton, button
	case stick < 0 && c.startsStick(f.At) && !slices.ContainsFunc(c.grips, func(g grip) bool { return g.role == pinching && g.age < together }):
		g.role = onStick
	default:
		if g.role = pinching; stick >= 0 && c.grips[stick].age < together {
			c.grips[stick].role = pinching
		}
	}
	c.grips = append(c.grips, g)
}

func (c *Controls) workButton(g *grip) {
	const slack, fullDrag = 12, 84 // In points.
	over, found := c.buttonAt(g.At)
	c.Buttons[g.button] = ButtonState{Held: !g.lifted, Pressed: g.age == 0, Tapped: g.lifted && found && over == g.button}
	if g.button != Throw && g.button != Peek {
		return
	}
	if drag := g.At.Sub(g.start).Scale(1 / c.Scale); drag.Len() > slack {
		g.dragged, c.Look = true, drag.Unit()
		if g.button == Throw {
			c.Look = c.Look.Scale(min(drag.Len()/fullDrag, 1))
		}
	} else {
		c.Cancelled = g.dragged && g.button == Throw
	}
}

func (c *Controls) followPinch(fingers []geom.Vec) {
	before := c.apart
	if c.Zoom, c.apart = 0, 0; len(fingers) < 2 {
		return
	}
	if c.apart = fingers[0].Dist(fingers[1]); before > 0 {
		c.Zoom = float32(ui.PinchNotches(float64(before), float64(c.apart)))
	}
}
