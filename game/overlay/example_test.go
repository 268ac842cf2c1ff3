package overlay_test

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/ui"
)

// game has systems and a tick of its own.
type game struct {
	facts *fact.Store
	poses pose.Table
	trees *tree.Scheduler

	sys     *ai.Systems
	camera  overlay.Camera
	overlay *overlay.Overlay
}

func (g *game) Update() error {
	g.overlay.Run(func() {
		g.trees.Update(g.sys.Now) // The game's own tick.
		g.sys.EndTick()
	})
	return nil
}

func (g *game) Draw(screen *ebiten.Image) { g.overlay.Draw(screen, 1) }

func (g *game) Layout(width, height int) (int, int) {
	g.camera.Width, g.camera.Height = width, height
	return width, height
}

func Example() {
	g := &game{facts: fact.NewStore(), camera: overlay.Camera{Zoom: 32}}
	g.trees = tree.NewScheduler(g.facts)
	hunger := fact.New[float32](g.facts, "hunger")

	g.sys = ai.Join(g.facts, &g.poses, g.trees)
	g.overlay = overlay.New(overlay.Host{Systems: g.sys, Camera: &g.camera})

	g.overlay.Layers().Add(layers.Layer{Name: "Hunger", Draw: func(f *layers.Frame) {
		for _, agent := range f.Visible {
			f.Batch.Ring(f.Pixel(agent.Place), hunger.Peek(agent.ID)*f.Camera.Zoom, f.Scale, ui.Caution)
		}
	}})
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
