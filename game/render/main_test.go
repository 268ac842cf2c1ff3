package render_test

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/render"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// TestMain runs the tests inside a hidden window if there is a display, since pixels can be read only there.
func TestMain(m *testing.M) {
	if ebiten.Monitor() == nil {
		os.Exit(m.Run())
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(h.status)
}

type host struct {
	tests  *testing.M
	status int
}

func (h *host) Update() error {
	h.status = h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(_, _ int) (int, int) { return 1, 1 }

func needDisplay(t testing.TB) {
	t.Helper()
	if ebiten.Monitor() == nil {
		t.Skip("reading pixels needs a display; try xvfb-run")
	}
}

// scene is a match, a renderer and a screen.
type scene struct {
	match    *sim.Match
	renderer *render.Renderer
	cam      render.Camera
	screen   *ebiten.Image
}

// openScene shows the middle of a built-in level.
func openScene(t testing.TB, name string, guards int, scenario sim.Scenario, cam render.Camera) *scene {
	t.Helper()
	level, err := levels.Open(name, levels.Options{Seed: 1, Guards: guards})
	if err != nil {
		t.Fatal(err)
	}
	return newScene(t, level, scenario, cam)
}

func newScene(t testing.TB, level *levels.Level, scenario sim.Scenario, cam render.Camera) *scene {
	t.Helper()
	match, err := sim.New(level, sim.Options{Seed: 1, Scenario: scenario})
	if err != nil {
		t.Fatal(err)
	}
	cam.Center = geom.V(float32(level.Width)/2, float32(level.Height)/2)
	return &scene{match, render.New(), cam, ebiten.NewImage(cam.Width, cam.Height)}
}

// hallScene shows the hall.
func hallScene(t *testing.T) *scene {
	t.Helper()
	level, err := levels.Parse("level.yaml", []byte(hall), nil, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return newScene(t, level, sim.Idle, render.Camera{Zoom: 32, Width: 640, Height: 360})
}

func (s *scene) step(controls sim.Controls) {
	s.renderer.BeforeTick(s.match)
	s.match.Step(controls)
	s.renderer.AfterTick(s.match)
}

func (s *scene) draw() {
	s.renderer.Draw(s.screen, s.match, s.cam, 0.5)
	s.renderer.DrawHUD(s.screen, s.match, s.cam, render.HUD{UseKey: "E", TakedownKey: "F"})
}

// picture returns the match without its HUD.
func (s *scene) picture() *image.RGBA {
	s.renderer.Draw(s.screen, s.match, s.cam, 1)
	picture := image.NewRGBA(s.screen.Bounds())
	s.screen.ReadPixels(picture.Pix)
	return picture
}
