// Package debug plugs Tiptoe into the overlay: its words for things, its tree files, its layers, and the button that makes a test.
package debug

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/render/art"
)

// Window is what the overlay needs of the window. The fields are those of [overlay.Host].
type Window struct {
	Clock  *clock.Clock
	Camera *overlay.Camera
	Place  func(id fact.ID, alpha float32) geom.Vec
	Notify func(string)
	Bound  func(ebiten.Key) bool
}

// Overlay is the overlay of a match.
type Overlay struct {
	*overlay.Overlay
	window   Window
	timeline *timeline.Timeline
	// made is nil unless a test is being made.
	made chan outcome
}

// New returns a closed overlay with Tiptoe's layers.
func New(line *timeline.Timeline, window Window) *Overlay {
	o := &Overlay{window: window, timeline: line}
	o.Overlay = overlay.New(o.host())
	addLayers(o.Layers(), func() *sim.Match { return o.timeline.Match() })
	o.AddButton("Make test", "Writes a behaviour test of what the inspected guard did in the last few seconds.", o.makeTest)
	return o
}

// Show moves to another match, or to another past of the same one.
func (o *Overlay) Show(line *timeline.Timeline) {
	o.timeline = line
	o.SetHost(o.host())
}

func (o *Overlay) host() overlay.Host {
	g, w, m := Game(o.timeline), o.window, o.timeline.Match()
	return overlay.Host{
		Systems: g.Systems, Timeline: g.Timeline, Terms: g.Terms, Files: g.Files, Followed: "Player",
		Clock: w.Clock, Camera: w.Camera, Place: w.Place, Notify: w.Notify, Bound: w.Bound,
		Status: func(id fact.ID) (string, ui.Color) { return mood(m, id) },
	}
}

func mood(m *sim.Match, id fact.ID) (string, ui.Color) {
	guard, _ := m.Guards.View(m.Guards.Number(id))
	if guard.Down {
		return "down", art.MoodColor(guard.Mood)
	}
	return [...]string{"calm", "suspicious", "searching", "alert"}[guard.Mood], art.MoodColor(guard.Mood)
}
