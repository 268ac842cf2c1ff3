package window

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// backdrop is the scene behind the title: guards on their rounds, under a drifting camera.
type backdrop struct {
	app      *app
	timeline *timeline.Timeline // Nil if the level would not load.
	view
}

func newBackdrop(a *app) *backdrop {
	b := &backdrop{app: a, view: newView()}
	level, err := levels.Open("fortress", levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err == nil {
		b.timeline, err = timeline.New(level, sim.Options{Seed: 1, Scenario: sim.Patrol})
	}
	if err != nil {
		a.notices.report(err)
		return b
	}
	b.timeline.DisableSnapshots()
	b.show(b.timeline.Match().Scene())
	b.frame(a.size, 1)
	b.rig.chosen = 21
	b.rig.cut(b.drift())
	return b
}

func (b *backdrop) update(bool) {
	b.app.mixer.Update(nil)
	if b.timeline == nil {
		return
	}
	for b.clock.Update(time.Now()); b.clock.Tick(); {
		b.tick(func() bool {
			b.timeline.Step(sim.Controls{})
			return true
		})
	}
	b.rig.follow(b.drift(), geom.Vec{})
}

// drift returns a point on a slow figure of eight over the level.
func (b *backdrop) drift() geom.Vec {
	const tilesATick = 0.008
	reach := b.rig.level.Scale(0.3)
	angle := float64(b.scene.Now()) * tilesATick / float64(reach.X)
	return b.rig.level.Scale(0.5).Add(geom.V(reach.X*float32(math.Sin(angle)), reach.Y*float32(math.Sin(2*angle))/2))
}

func (b *backdrop) draw(screen *ebiten.Image, _ bool) {
	if b.timeline == nil {
		screen.Clear()
		return
	}
	b.drawMatch(screen, false)
}

func (b *backdrop) close() (string, error) { return "", nil }
