package game

import (
	"github.com/hajimehoshi/ebiten/v2"
	"tiptoe/game/clock"
	"tiptoe/game/render"
	"tiptoe/game/timeline"
)

type overlayHost struct {
	Timeline *timeline.Timeline
	Clock    *clock.Clock
	Camera   *render.Camera
	Renderer *render.Renderer
	Notify   func(string)
	SaveDir  string
}
type noOverlay struct{}

func newOverlay(overlayHost) *noOverlay        { return nil }
func (*noOverlay) SetHost(overlayHost)         {}
func (*noOverlay) SetOpen(bool)                {}
func (*noOverlay) IsOpen() bool                { return false }
func (*noOverlay) OwnsMouse() bool             { return false }
func (*noOverlay) OwnsKeyboard() bool          { return false }
func (*noOverlay) OwnsCamera() bool            { return false }
func (*noOverlay) Update(float32)              {}
func (*noOverlay) AfterTick()                  {}
func (*noOverlay) Close()                      {}
func (*noOverlay) Draw(*ebiten.Image, float32) {}
