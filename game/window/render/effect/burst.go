package effect

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/world"
)

// burstLife returns how long a kind of cue shows where it happened, or 0.
func burstLife(kind view.CueKind) fact.Tick {
	switch kind {
	case view.CoinThrown:
		return view.CoinFlight
	case view.Shot, view.Bite, view.CoinLanded, view.DoorLocked, view.DoorBattered:
		return fact.Second / 4
	case view.Hurt, view.Takedown, view.Revived, view.CoinTaken, view.DoorUnlocked, view.DoorBolted, view.DoorForced,
		view.DoorWedged, view.SupplyTaken, view.Shoved, view.UniformTaken, view.PowerCut, view.OrderPosted:
		return fact.Second * 2 / 5
	case view.BellRung:
		return 2 * fact.Second
	case view.LootTaken, view.KeyTaken:
		return fact.Second * 3 / 4
	default:
		return 0
	}
}

// Draw adds the noise rings and the flashes. Now is in ticks, and may lie between two.
func (s *Set) Draw(batch *paint.Batch, cam paint.Camera, w world.Reader, now float64) {
	if w != s.world {
		s.world, s.field = w, w.NewSoundField()
	}
	measured := false
	for i := range s.ripples {
		r := &s.ripples[i]
		// Measuring is the slow part, so a frame does it for one noise.
		if len(r.distances) == 0 && !measured {
			r.measure(s.field)
			measured = true
		}
		r.draw(batch, cam, r.Age(now))
	}
	for _, e := range s.bursts {
		e.burst(batch, cam, e.Age(now))
	}
}

func (e Effect) burst(batch *paint.Batch, cam paint.Camera, age float32) {
	at := func(place geom.Vec) art.Pen { return art.NewPen(batch, cam.ToScreen(place), cam.Zoom) }
	pen := at(e.Place)
	switch e.Kind {
	case view.CoinThrown:
		at(e.Place.Lerp(e.Target, age)).FlyingCoin(CoinHeight(e.Place, e.Target, age), age/2)
	case view.Shot:
		muzzle := e.Place.Add(e.Target.Sub(e.Place).Unit().Scale(0.65))
		tail, tip := cam.ToScreen(muzzle.Lerp(e.Target, age*age)), cam.ToScreen(e.Target)
		batch.Line(tail, tip, max(0.16*cam.Zoom, 2), ui.Danger.Fade(0.5*(1-age)))
		batch.Line(tail, tip, max(0.05*cam.Zoom, 1), ui.Paper.Fade(1.4-1.4*age))
		at(muzzle).Scaled(0.9).Flash(ui.Lamp, age)
		at(e.Target).Scaled(0.5).Flash(ui.Lamp, age)
	case view.BellRung:
		for ring := range 3 {
			spread := paint.Clamp(1.4*age - 0.2*float32(ring))
			batch.Ring(cam.ToScreen(e.Place), 20*spread*cam.Zoom, 0.1*cam.Zoom, ui.Lamp.Fade(0.6*(1-spread)))
		}
	case view.Hurt:
		pen.Scaled(1.5).Flash(ui.Danger, age)
	case view.Bite, view.DoorLocked:
		pen.Flash(ui.Danger, age)
	case view.LootTaken:
		pen.Scaled(1.8).Flash(ui.Loot, age)
		pen.Moved(0, -1.2*paint.EaseOut(age)).Scaled(0.68).Faded(2 - 2*age).Gem(ui.Loot)
	case view.CoinLanded, view.CoinTaken:
		pen.Scaled(0.6).Flash(ui.Lamp, age)
	default:
		pen.Flash(ui.Paper, age)
	}
}

// CoinHeight returns how many tiles high a thrown coin is drawn at a share of its way.
func CoinHeight(from, to geom.Vec, share float32) float32 {
	return min(0.3+from.Dist(to)/7, 1.6) * 4 * share * (1 - share)
}
