package hud

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
)

// playerPanel shows at the bottom how lit and how well the player is, and what they carry.
func (f *frame) playerPanel() {
	const height, keyWidth, mostKeys = 58, 25, 6
	p := &f.thief
	coins, keys := f.captions.Numbers(f.style(ui.Bold, 15), "%d", p.Coins), p.Keys[max(len(p.Keys)-mostKeys, 0):]
	corner := geom.V(0, f.screen.Y).Add(f.points(f.margin+36, -f.margin-height-9))
	if f.Touch != nil && !f.Touch.Upright {
		corner.X = f.screen.X/2 - 125*f.Scale // Between the thumbs.
	}
	at := func(x, y float32) geom.Vec { return corner.Add(f.points(x, y)) }
	keysFrom := 168 + coins.Size.X/f.Scale
	f.panel(sized(corner, f.points(keysFrom+keyWidth*float32(len(keys))+4, height)), ui.Steel)
	f.layout.take(around(at(0, height/2), f.points(80, 80)))
	f.pen(at(2, height/2), 68).LightGem(p.Light)

	words, ink := "In shadow", ui.Muted
	if p.Hiding {
		words, ink = "Hidden", ui.Player
	} else if p.Light >= view.DarkBelow {
		words, ink = "In the light", ui.Lamp
	}
	f.captions.Put(f.captions.Text(f.style(ui.Medium, 12.5), words), at(50, 44), ink)
	hearts := f.status.Skill.Health()
	apart := min(24, 74/float32(hearts))
	for heart := range hearts {
		color := ui.Steel.Mix(ui.Paper, HurtFlash(p, f.Ticks))
		if heart < p.Health {
			color = ui.Danger
		}
		f.pen(at(48+apart*(float32(heart)+0.5), 20), apart-2+(24-apart)/6).Heart(color)
	}
	f.pen(at(143, 29), 22).Faded(0.35 + float32(p.Coins)).Coin(1)
	f.captions.Put(coins, at(158, 29), ui.Paper)
	for i, name := range keys {
		f.pen(at(keysFrom+keyWidth*float32(i)+10, 29), 28).Facing(paint.Heading(100)).Key(art.KeyColor(name))
	}
}

// clock shows the time of day at the bottom right or else under the minimap, in a level that keeps hours.
func (f *frame) clock(minimap geom.Rect) {
	time := f.status.TimeOfDay
	if !time.Shown {
		return
	}
	size := f.points(80, 30)
	area, _ := f.layout.place(size, f.screen.Sub(f.points(f.margin+40, f.margin+15)), minimap.Max.Add(f.points(-40, 21)))
	f.plate(area, ui.Steel, 1)
	f.pen(area.Min.Add(f.points(17, 15)), 17).Clock(ui.Muted, float32(time.Hour)+float32(time.Minute)/60)
	f.captions.Put(f.captions.Numbers(f.style(ui.Medium, 13.5), "%02d:%02d", time.Hour, time.Minute), area.Min.Add(f.points(32, 15)), ui.Muted)
}

// alarm counts down while the alarm rings: in the middle of the top, or at a corner if that is taken.
func (f *frame) alarm(corner geom.Vec) {
	left := f.status.AlarmLeft
	if left <= 0 {
		return
	}
	size := f.points(176, 46)
	area, _ := f.layout.place(size, geom.V(f.screen.X/2, (f.margin+23)*f.Scale), middleOf(sized(corner, size)))
	at := func(x, y float32) geom.Vec { return area.Min.Add(f.points(x, y)) }
	f.plate(area, ui.Danger, 1)
	f.pen(at(25, 23), 27).Bell(ui.Danger, f.time)
	f.captions.Put(f.captions.Text(f.style(ui.Bold, 16), "ALARM"), at(48, 18), ui.Danger)
	seconds := f.captions.Numbers(f.style(ui.Bold, 16), "%d s", int((left-1)/fact.Second+1))
	f.captions.Put(seconds, at(163, 18).Sub(geom.V(seconds.Size.X, 0)), ui.Paper)
	f.batch.Line(at(50, 34), at(161, 34), 4*f.Scale, ui.Steel)
	f.batch.Line(at(50, 34), at(paint.Lerp(50, 161, paint.Clamp(float32(left)/float32(view.AlarmSpan))), 34), 4*f.Scale, ui.Danger)
}

// alert names the place's alert under the objective, with a pip for each step, once it has risen. It returns the next corner.
func (f *frame) alert(corner geom.Vec) geom.Vec {
	level := f.status.Alert
	if level == view.Quiet {
		return corner
	}
	ink := ui.Caution.Mix(ui.Danger, float32(level-view.Uneasy)/2)
	name := f.captions.Text(f.style(ui.Bold, 14), level.String())
	area := sized(corner, f.points(78, 30).Add(geom.V(name.Size.X, 0)))
	f.panel(area, ink)
	for step := view.Uneasy; step <= view.Lockdown; step++ {
		at := area.Min.Add(f.points(3+15*float32(step), 15))
		if f.batch.Ring(at, 5*f.Scale, 1.5*f.Scale, ink); step <= level {
			f.batch.Disc(at, 5*f.Scale, ink)
		}
	}
	f.captions.Put(name, area.Min.Add(f.points(64, 15)), ink)
	return f.under(area)
}
