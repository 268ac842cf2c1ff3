package hud

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/touch"
)

// touchControls draws the stick and the buttons, and keeps everything else off them.
func (f *frame) touchControls(prompts view.Prompts) {
	f.stick()
	have := f.thief.Supplies
	for button, look := range [touch.ButtonCount]buttonLook{
		touch.Use:      {ready: prompts.Use.Text != ""},
		touch.Takedown: {ready: prompts.Takedown.Text != ""},
		touch.Throw:    {emblem: func(p art.Pen) { p.Coin(1) }, count: f.thief.Coins},
		touch.Smoke:    {emblem: art.Pen.SmokeBomb, count: have.Smoke},
		touch.Wedge:    {emblem: art.Pen.WedgeBlock, count: have.Wedges, ready: prompts.Wedge.Text != ""},
		touch.Shove:    {emblem: art.Pen.Palm, count: have.Shoves, ready: prompts.Shove.Text != ""},
	} {
		if f.Touch.Circles[button].Radius > 0 {
			f.touchButton(touch.Button(button), look)
		}
	}
}

// buttonLook is what a button shows besides its name. It is ready if a press would do something to what is at hand.
type buttonLook struct {
	emblem func(art.Pen)
	count  int
	ready  bool
}

func (f *frame) touchButton(button touch.Button, look buttonLook) {
	circle := f.Touch.Circles[button]
	at, fill, edge, ink := circle.Center, ui.Deep.Fade(0.7), ui.Faint.Fade(0.8), ui.Muted
	if look.ready {
		fill, edge, ink = ui.Deep.Mix(ui.Lamp, 0.2).Fade(0.9), ui.Lamp, ui.Lamp
	}
	if f.Touch.Buttons[button].Held {
		fill, edge, ink = ui.Steel, ui.Paper, ui.Paper
	}
	f.takeCircle(circle)
	f.batch.Disc(at, circle.Radius, fill)
	f.batch.Ring(at, circle.Radius, 1.5*f.Scale, edge)
	switch {
	case button == touch.Pause:
		for _, x := range [...]float32{-5, 5} {
			f.batch.Line(at.Add(f.points(x, -7)), at.Add(f.points(x, 7)), 4*f.Scale, ui.Paper)
		}
	case look.emblem == nil:
		f.captions.Center(f.captions.Text(f.style(ui.Bold, 0.54*circle.Radius/f.Scale), button.String()), at, ink)
	default:
		look.emblem(f.pen(at.Add(f.points(-6, -9)), 21))
		f.captions.Put(f.captions.Numbers(f.style(ui.Bold, 13), "%d", look.count), at.Add(f.points(6, -9)), ui.Paper)
		f.captions.Center(f.captions.Text(f.style(ui.Medium, 12), button.String()), at.Add(f.points(0, 10)), ink)
	}
}

// stick draws a ring for each change of gait, the knob, and the gait's name.
func (f *frame) stick() {
	stick, ring, opacity := &f.Touch.Stick, f.Touch.Rest, float32(0.45)
	if f.takeCircle(ring); stick.Held {
		ring.Center, opacity = stick.Origin, 0.9
	}
	name, ink := "Walk", ui.Paper
	switch {
	case f.thief.Gait == view.Sneak:
		name, ink = "Sneak", ui.Player
	case stick.Gait == view.Run:
		name, ink = "Run", ui.Caution
	case !stick.Held:
		name = "Move"
	}
	f.batch.Disc(ring.Center, ring.Radius, ui.Deep.Fade(0.6*opacity))
	f.batch.Ring(ring.Center, ring.Radius, 1.5*f.Scale, ui.Muted.Fade(opacity))
	f.batch.Ring(ring.Center, ring.Radius*touch.InnerRing, 1.5*f.Scale, ui.Muted.Fade(opacity))
	push := stick.Push.Unit().Scale(min(stick.Push.Len()*f.Scale, 1.15*ring.Radius))
	f.batch.Disc(ring.Center.Add(push), 20*f.Scale, ink.Fade(0.8*opacity))
	// The name goes above, where the thumb does not hide it.
	f.captions.Center(f.captions.Text(f.style(ui.Bold, 14), name), ring.Center.Sub(geom.V(0, ring.Radius+12*f.Scale)), ink.Fade(opacity+0.25))
}

func (f *frame) takeCircle(c touch.Circle) {
	f.layout.take(around(c.Center, geom.V(c.Radius, c.Radius).Scale(2)))
}
