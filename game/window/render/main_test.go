package render_test

import (
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/e2e/windowtest/display"
	"tiptoe/game/sim"
	"tiptoe/game/window/render"
	"tiptoe/game/window/render/hud"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

func TestMain(m *testing.M) { os.Exit(display.Run(m)) }

// scene is a match, a renderer and a screen.
type scene struct {
	match    *sim.Match
	renderer *render.Renderer
	cam      paint.Camera
	screen   *ebiten.Image
}

// openScene shows the middle of a built-in level.
func openScene(t testing.TB, name string, guards int, alarm bool, cam paint.Camera) *scene {
	t.Helper()
	level, err := levels.Open(name, levels.Options{Seed: 1, Guards: guards})
	if err != nil {
		t.Fatal(err)
	}
	return newScene(t, level, alarm, cam)
}

func newScene(t testing.TB, level *levels.Level, alarm bool, cam paint.Camera) *scene {
	t.Helper()
	match, err := sim.New(level, sim.Options{Seed: 1, Mode: sim.Practice})
	if err == nil && alarm {
		_, err = match.Apply(sim.EndlessAlarm())
	}
	if err != nil {
		t.Fatal(err)
	}
	cam.Center = geom.V(float32(level.Width)/2, float32(level.Height)/2)
	renderer := new(render.Renderer)
	renderer.Show(match.Scene())
	return &scene{match, renderer, cam, ebiten.NewImage(cam.Width, cam.Height)}
}

// hallScene shows the hall.
func hallScene(t *testing.T) *scene {
	t.Helper()
	level, err := levels.Parse("level.yaml", []byte(hall), nil, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return newScene(t, level, false, paint.Camera{Zoom: 32, Width: 640, Height: 360})
}

func (s *scene) step(controls sim.Controls) {
	s.renderer.BeforeTick()
	s.match.Step(controls)
	s.renderer.AfterTick()
}

func (s *scene) draw() {
	s.renderer.Draw(s.screen, s.cam, 0.5)
	s.renderer.DrawHUD(s.screen, s.cam, hud.Options{UseKey: "E", TakedownKey: "F"})
}

// picture returns the match without its HUD.
func (s *scene) picture() *image.RGBA {
	s.renderer.Draw(s.screen, s.cam, 1)
	picture := image.NewRGBA(s.screen.Bounds())
	s.screen.ReadPixels(picture.Pix)
	return picture
}
