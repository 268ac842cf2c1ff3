package render

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
)

// Trail is where a player was in another run: Trail[t] is the place after t ticks.
type Trail []geom.Vec

// at returns the place at a moment that may lie between ticks, or outside the run.
func (t Trail) at(ticks float64) geom.Vec {
	ticks = max(0, min(ticks, float64(len(t)-1)))
	before := int(ticks)
	return t[before].Lerp(t[min(before+1, len(t)-1)], float32(ticks-float64(before)))
}

// heading returns the way that the run last moved, or will first move.
func (t Trail) heading(tick int) geom.Vec {
	const stride = 6
	tick = max(0, min(tick, len(t)-1))
	for before := tick - stride; before >= 0; before -= stride {
		if t[before] != t[tick] {
			return t[tick].Sub(t[before]).Unit()
		}
	}
	return geom.V(1, 0)
}

// ShowTrail has a run drawn as a ghost that keeps time with the scene, until it is given another or nil. The slice must not change.
func (r *Renderer) ShowTrail(trail Trail) { r.trail = trail }

// ghostRun adds the figure of the other run, and dots along the way that it is about to go. It fades at that run's end.
func (f *frame) ghostRun() {
	const dots, apart, turnsASecond = 12, 15, 2
	now := f.ticks + 1
	opacity := paint.Ramp(float32(fact.Second), 0, float32(now)-float32(len(f.trail)))
	if len(f.trail) == 0 || opacity <= 0 {
		return
	}
	for dot := 1; dot <= dots; dot++ {
		if tick := (int(now)/apart + dot) * apart; tick < len(f.trail) && f.trail[tick] != f.trail[tick-apart] {
			f.batch.Disc(f.cam.ToScreen(f.trail[tick]), max(0.06*f.cam.Zoom, f.dot), ui.Paper.Fade(0.55*(1-float32(dot)/(dots+1))))
		}
	}
	place := f.trail.at(now)
	speed := place.Dist(f.trail.at(now-4)) / 4 * float32(fact.Second)
	motion := art.Motion{Stride: paint.Clamp(speed) * paint.Wave(f.time*turnsASecond), Time: f.time}
	f.mark(place, 14).Faded(0.5 * opacity).Facing(f.trail.heading(int(now))).Scaled(figureScale).Runner(motion)
}
