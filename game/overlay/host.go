package overlay

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/ui"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/render/paint"
)

// Camera is the transform between tiles and pixels that the game draws with. The overlay pans and zooms it.
type Camera = paint.Camera

// Terms are a game's own words for its things.
type Terms = inspect.Terms

// Host is what the overlay needs of the game. Only Systems and Camera are required.
type Host struct {
	Systems *ai.Systems
	// Camera's size must be that of the screen.
	Camera *Camera
	// Timeline adds rewind, an agent's past and what if.
	Timeline inspect.Timeline
	Terms    Terms
	// Status returns a word or two for the corner of an agent's inspector.
	Status func(agent fact.ID) (string, ui.Color)
	// Files stands in for the tree files of Systems.
	Files inspect.Files
	// Area is the whole level, in tiles. The default is the grid or, without one, wherever things are at first.
	Area geom.Rect
	// Followed names what the game's own camera follows, such as "Player". It labels the button that gives the camera back.
	Followed string
	// Place returns where a thing is drawn, the share alpha of the way through the last tick. The default is its pose.
	Place func(id fact.ID, alpha float32) geom.Vec
	// Clock is the one that paces a game with a loop of its own.
	Clock *clock.Clock
	// Notify shows the user a message for a moment. By default the overlay does.
	Notify func(string)
	// Bound reports whether the player uses a key, which is then no shortcut.
	Bound func(ebiten.Key) bool
}

// withDefaults fills in what a host has left out, from the one before it where that has a setting to keep.
func (h Host) withDefaults(before Host) Host {
	if h.Systems == nil || h.Camera == nil {
		panic("overlay: a Host needs Systems and Camera")
	}
	sys := h.Systems
	if h.Clock = cmp.Or(h.Clock, before.Clock); h.Notify == nil {
		h.Notify = before.Notify
	}
	if h.Files == nil {
		h.Files = sys
	}
	if h.Place == nil {
		h.Place = func(id fact.ID, _ float32) geom.Vec { return sys.Poses.Of(id).Place }
	}
	if h.Area == (geom.Rect{}) {
		h.Area = extent(sys)
	}
	return h
}

func extent(sys *ai.Systems) (area geom.Rect) {
	const margin = 4
	if sys.Grid != nil {
		return geom.Rect{Max: geom.C(sys.Grid.Size()).Vec()}
	}
	for _, pose := range sys.Poses.Rows {
		area.Min = geom.V(min(area.Min.X, pose.Place.X), min(area.Min.Y, pose.Place.Y))
		area.Max = geom.V(max(area.Max.X, pose.Place.X), max(area.Max.Y, pose.Place.Y))
	}
	return area.Grow(margin)
}

// target is the game that is being debugged. All the parts share one.
type target struct {
	Host
	game  inspect.Game
	meter *wakestats.Meter
	// jumps counts the jumps in time.
	jumps int
}

// setHost reports whether the game is another.
func (t *target) setHost(host Host) (another bool) {
	t.Host, another = host.withDefaults(t.Host), host.Systems != t.Systems
	t.game = inspect.Game{Systems: t.Systems, Terms: t.Terms, Files: t.Files, Timeline: t.Timeline}
	if another {
		t.meter = wakestats.New(t.Systems)
	}
	t.meter.Restart()
	return another
}

func (t *target) rewinds() bool { return t.Timeline != nil }

// end is the last tick that the game has reached.
func (t *target) end() fact.Tick {
	if t.rewinds() {
		return t.Timeline.End()
	}
	return t.game.Now
}

// sleepSwitch turns sleep off and on.
type sleepSwitch interface {
	Polling() bool
	SetPolling(on bool)
}

func (t *target) sleep() sleepSwitch {
	if t.rewinds() {
		return t.Timeline
	}
	return t.game.Trees
}

func (t *target) polling() bool      { return t.sleep().Polling() }
func (t *target) setPolling(on bool) { t.sleep().SetPolling(on) }
