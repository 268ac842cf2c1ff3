// Outbreak is a second game on Tiptoe's toolkit: two crowds of thousands who all see each
// other. What they do is in people.tree.yaml. F1 opens the overlay, and a click spills the disease.
package main

import (
	"flag"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/rewind"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/overlay/treeview/filehost"
	"tiptoe/game/ui"
)

func main() {
	people := flag.Int("people", 4000, "how many there are in both crowds together, up to 12000")
	seed := flag.Uint64("seed", 1, "decides the town and every roll of the dice")
	if flag.Parse(); *people < 1 || *people > 12000 {
		log.Fatal("-people takes 1 to 12000, which is as many as the streets hold")
	}
	c, err := newCrowds(*people, *seed)
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Outbreak")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(newGame(c)); err != nil {
		log.Fatal(err)
	}
}

type game struct {
	*crowds
	camera   overlay.Camera
	timeline *rewind.Timeline
	overlay  *overlay.Overlay
	painter  painter
}

func newGame(c *crowds) *game {
	g := &game{crowds: c}
	g.timeline = rewind.New(c.Systems, c.Step)
	g.overlay = overlay.New(overlay.Host{
		Systems: c.Systems, Camera: &g.camera, Timeline: g.timeline,
		Terms:  overlay.Terms{Agent: "citizen"},
		Status: func(id fact.ID) (string, ui.Color) { return c.Subject(id), sideColor(c.Senses.Team(id)) },
	})
	g.overlay.AddPane(treeview.New(filehost.New(c.Systems, "examples/outbreak", g.overlay)), ebiten.KeyT)
	return g
}

func (g *game) Update() error {
	g.overlay.Run(g.timeline.Step)
	if !g.overlay.OwnsMouse() && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		place := g.camera.ToWorld(geom.C(ebiten.CursorPosition()).Vec())
		g.Change(func() { g.spill(place) })
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	g.painter.draw(screen, g.crowds, g.camera)
	g.overlay.Draw(screen, 1)
}

func (g *game) Layout(width, height int) (int, int) {
	if g.camera.Width, g.camera.Height = width, height; !g.overlay.OwnsCamera() {
		g.camera.Center, g.camera.Zoom = square(), min(float32(width)/townWidth, float32(height)/townHeight)
	}
	return width, height
}
