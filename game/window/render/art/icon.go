package art

import (
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// plate is the dark disc behind an icon, with a rim that fills clockwise from the top.
func (p Pen) plate(filled float32, c ui.Color) {
	p.disc(0, 0, 0.56, ui.Night.Fade(0.9))
	p.ring(0, 0, 0.48, 0.09, c.Fade(0.28))
	if filled >= 1 {
		p.ring(0, 0, 0.48, 0.1, c)
	} else if filled > 0 {
		p.arc(0.48, 0.1, -90, 360*filled, c)
	}
}

// Mood draws what a guard makes of things: a question mark that fills with
// awareness until it is sure, a lens while it searches, and an exclamation
// mark while it sees the intruder.
func (p Pen) Mood(mood view.Mood, awareness, time float32) {
	c := MoodColor(max(mood, view.Suspicious))
	switch mood {
	case view.Alert:
		p = p.Scaled(1.05 + 0.06*paint.Wave(time*3))
		p.turned(45).box(0, 0, 0.5, 0.5, 0.14, outline)
		p.turned(45).box(0, 0, 0.43, 0.43, 0.09, c)
		p.line(0, -0.25, 0, 0.03, 0.16, white)
		p.disc(0, 0.26, 0.09, white)
	case view.Searching:
		p.plate(1, c)
		lens := p.Moved(0.035*paint.Wave(time), 0.035*paint.Wave(time+0.25))
		lens.ring(-0.06, -0.06, 0.16, 0.085, white)
		lens.line(0.07, 0.07, 0.21, 0.21, 0.11, white)
	default:
		if mood == view.Calm {
			p, c = p.Scaled(0.85), ui.Paper
		}
		p.plate(awareness, c)
		p.questionMark(1, c.Mix(ui.Night, 0.42))
		p.questionMark(awareness, c.Mix(white, 0.35))
	}
}

// Pip is the smallest sign of a roused guard: a ring, or a diamond while it sees the intruder.
func (p Pen) Pip(mood view.Mood) {
	if mood == view.Alert {
		p.turned(45).box(0, 0, 0.55, 0.55, 0, outline)
		p.turned(45).box(0, 0, 0.4, 0.4, 0, MoodColor(mood))
		return
	}
	p.disc(0, 0, 0.56, outline)
	p.ring(0, 0, 0.36, 0.24, MoodColor(mood))
}

// questionMark draws a share of the mark, from the dot upward.
func (p Pen) questionMark(share float32, c ui.Color) {
	const width = 0.115
	p.disc(0, 0.265, 0.072, c)
	if share > 0.15 {
		p.line(0, 0.085, 0, 0.085-0.07*paint.Ramp(0.15, 0.3, share), width, c)
	}
	if sweep := -265 * paint.Ramp(0.3, 1, share); sweep < 0 {
		end := paint.Heading(90 + sweep).Scale(0.145)
		p.Moved(0, -0.135).arc(0.145, width, 90, sweep, c)
		p.disc(end.X, end.Y-0.135, width/2, c)
	}
}

// Wary draws the open eye of a guard who has had a fright.
func (p Pen) Wary() {
	p.box(0, 0, 0.5, 0.33, 0.33, ui.Night.Fade(0.9))
	p.eye(0, ui.Caution)
}

func (p Pen) eye(gaze float32, c ui.Color) {
	p.polygon(c, -0.36, 0, -0.15, -0.18, 0.15, -0.18, 0.36, 0, 0.15, 0.18, -0.15, 0.18)
	p.disc(gaze, 0, 0.12, ui.Night)
}

// Dazed draws the stars that circle over a fallen guard.
func (p Pen) Dazed(time float32) {
	for star := range 3 {
		at := paint.Heading(time*140 + 120*float32(star))
		p.Moved(0.24*at.X, 0.1*at.Y).Scaled(0.36 + 0.08*at.Y).glint()
	}
}

// Activity draws what a guard is doing, ringed by its progress.
func (p Pen) Activity(activity view.Activity, progress, time float32) {
	c := ui.Paper
	if activity == view.TakingAim || activity == view.RaisingAlarm {
		c = ui.Danger
	}
	p.plate(progress, c)
	switch activity {
	case view.LookingAround:
		p.Scaled(0.9).eye(0.12*paint.Wave(time*0.8), c)
	case view.TakingAim:
		p.Scaled(0.62).Crosshair(c)
	case view.Reloading:
		p.bullet(0, c)
	case view.Refilling:
		for i := range 3 {
			p.Scaled(0.75).bullet(0.27*float32(i-1), c)
		}
	case view.RaisingAlarm:
		p.Scaled(0.72).Bell(c, time)
	case view.Reviving:
		p.box(0, 0, 0.25, 0.08, 0.03, c)
		p.box(0, 0, 0.08, 0.25, 0.03, c)
	case view.Relighting:
		p.disc(0, -0.08, 0.19, ui.Lamp)
		p.box(0, 0.19, 0.09, 0.08, 0.03, c)
	case view.Rummaging:
		p.frame(0, 0, 0.19, 0.24, 0.03, 0.07, c)
		p.polygon(c, -0.19, -0.24, 0.04, -0.14, 0.04, 0.3, -0.19, 0.24)
	case view.Sniffing:
		p.box(0, 0.12, 0.16, 0.12, 0.11, c)
		for toe := range 4 {
			at := paint.Heading(205 + 43*float32(toe)).Scale(0.25)
			p.disc(at.X, at.Y+0.06, 0.07, c)
		}
	}
}

func (p Pen) bullet(x float32, c ui.Color) {
	p.box(x, -0.08, 0.085, 0.2, 0.085, c)
	p.box(x, 0.12, 0.1, 0.15, 0.01, ui.Lamp)
}

// Bell draws a ringing bell.
func (p Pen) Bell(c ui.Color, time float32) {
	p = p.turned(14 * paint.Wave(time*4))
	p.disc(0, -0.12, 0.24, c)
	p.polygon(c, -0.24, -0.12, 0.24, -0.12, 0.28, 0.12, 0.38, 0.24, -0.38, 0.24, -0.28, 0.12)
	p.disc(0, 0.33, 0.085, c)
}

// Crosshair draws a ring with four ticks.
func (p Pen) Crosshair(c ui.Color) {
	p.ring(0, 0, 0.33, 0.09, c)
	for range 4 {
		p.line(0.2, 0, 0.48, 0, 0.09, c)
		p = p.Facing(paint.Heading(90))
	}
}

// Pointer draws an arrowhead just outside an icon.
func (p Pen) Pointer(c ui.Color) {
	p.polygon(outline, 1.08, 0, 0.56, 0.38, 0.56, -0.38)
	p.polygon(c, 0.98, 0, 0.62, 0.27, 0.62, -0.27)
}

// Doorway draws the emblem of the exit.
func (p Pen) Doorway(c ui.Color) {
	p.frame(-0.1, 0, 0.26, 0.36, 0.06, 0.09, c)
	p.line(-0.05, 0, 0.4, 0, 0.26, ui.Deep)
	p.line(-0.08, 0, 0.3, 0, 0.1, c)
	p.polygon(c, 0.52, 0, 0.26, 0.2, 0.26, -0.2)
}

// Flash draws a burst of sparks, which spreads and dies as age runs from 0 to 1.
func (p Pen) Flash(c ui.Color, age float32) {
	out, c := paint.EaseOut(age), c.Fade(1.6-1.6*age)
	p.glow(1.2, c.Fade(0.7*(1-age)))
	for spark := range 8 {
		far := 0.5 + 0.22*float32(spark%2)
		p.turned(45*float32(spark)+12).line(far*(0.1+0.9*age), 0, far*(0.25+0.75*out), 0, 0.06*(1.2-age), c)
	}
}

// LightGem draws the gauge of how lit the player is. Its rim fills with the
// light, past a notch at which darkness stops hiding them.
func (p Pen) LightGem(light float32) {
	const from, sweep = 130, 280
	stone := ui.Color(0x2f4372ff).Mix(0x55679aff, light/view.DarkBelow)
	if light >= view.DarkBelow {
		stone = ui.Color(0xd08f4cff).Mix(0xfff0c8ff, paint.Ramp(view.DarkBelow, 1, light))
	}
	p.disc(0, 0, 0.56, ui.Night)
	p.ring(0, 0, 0.56, 0.025, ui.Steel)
	p.arc(0.46, 0.06, from, sweep, ui.Slate)
	p.arc(0.46, 0.06, from, sweep*light, stone.Mix(white, 0.2))
	p.turned(from+sweep*view.DarkBelow).line(0.4, 0, 0.52, 0, 0.025, ui.Paper)
	for facet, shine := range [...]float32{0.55, 0.75, 1, 0.85} {
		p.turned(90*float32(facet)).polygon(outline.Mix(stone, shine), 0, 0, 0.33, 0, 0, 0.33)
	}
	p.turned(45).box(0, 0, 0.115, 0.115, 0.01, stone.Mix(white, 0.22))
	p.glow(0.8, ui.Lamp.Fade(0.5*paint.Ramp(view.DarkBelow-0.1, 1, light)))
}

// Arrow draws the player as a map shows them.
func (p Pen) Arrow(c ui.Color) {
	p.polygon(outline, -0.3, 0, -0.62, -0.62, 0.8, 0, -0.62, 0.62)
	p.polygon(c, -0.16, 0, -0.4, -0.42, 0.55, 0, -0.4, 0.42)
}
