package window

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/window/sound"
	"tiptoe/levels"
)

// backdrop is the scene behind the title: guards on their rounds, under a drifting camera.
type backdrop struct {
	sound    *sound.Player
	timeline *timeline.Timeline
	viewport *viewport
}

func newBackdrop(a *app) *backdrop {
	b := &backdrop{sound: &a.sound, viewport: newViewport(a.size)}
	level, err := levels.Open("fortress", levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err == nil {
		b.timeline, err = timeline.New(level, sim.Options{Seed: 1, Mode: sim.NoPlayer})
	}
	if err != nil {
		panic(err) // The level is built in, so nothing that a user does can break it.
	}
	b.timeline.DisableSnapshots()
	b.viewport.show(b.timeline.Match().Scene())
	b.viewport.Span = 21
	b.viewport.JumpTo(b.drift())
	return b
}

func (b *backdrop) update(bool) {
	b.sound.Update(nil)
	for b.viewport.clock.Update(time.Now()); b.viewport.clock.Tick(); {
		b.viewport.tick(func() bool { b.timeline.Step(sim.Controls{}); return true })
	}
	b.viewport.Follow(b.drift(), geom.Vec{})
}

// drift returns a point on a slow figure of eight over the level.
func (b *backdrop) drift() geom.Vec {
	const tilesPerTick = 0.008
	reach := b.viewport.LevelSize.Scale(0.3)
	angle := float64(b.viewport.scene.Now()) * tilesPerTick / float64(reach.X)
	return b.viewport.LevelSize.Scale(0.5).Add(geom.V(reach.X*float32(math.Sin(angle)), reach.Y*float32(math.Sin(2*angle))/2))
}

func (b *backdrop) draw(screen *ebiten.Image, _ bool) { b.viewport.draw(screen, false) }

func (b *backdrop) close() (string, error) { return "", nil }
