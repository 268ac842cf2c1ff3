package overlay

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// timeBar is the panel along the bottom, which works time and the camera.
type timeBar struct {
	time    *timeControl
	camera  *cameraControl
	whatIf  *whatIf
	buttons []button
}

// button is one that the game has added.
type button struct {
	label, tip string
	press      func()
}

func (b timeBar) build(k *panel.Kit, width float32) ui.Widget {
	t := b.time
	paused := func() bool { return t.Clock.Paused }
	speed := k.Button("", func() { t.Clock.Speed = 1 }).Wide(52).LitWhen(func() bool { return t.Clock.Speed != 1 })
	k.BeforePaint(func() { speed.SetText(fmt.Sprintf("%g×", t.Clock.Speed)) })
	parts := []ui.Widget{
		k.WithTip(k.Icon(panel.StepBackIcon, t.stepBack).EnabledWhen(t.rewinds), "A tick back. Key: comma"),
		k.WithTip(k.Row(
			k.ShownWhen(paused, k.Icon(panel.PlayIcon, t.togglePause).LitWhen(paused)),
			k.ShownWhen(func() bool { return !paused() }, k.Icon(panel.PauseIcon, t.togglePause)),
		), "Pause, or play on. Key: P"),
		k.WithTip(k.Icon(panel.StepIcon, t.step), "One tick. Key: full stop"),
		k.Space(4, 0),
		k.WithTip(k.Icon(panel.SlowerIcon, t.slower), "Slower. Key: ["),
		k.WithTip(speed, "Back to normal speed."),
		k.WithTip(k.Icon(panel.FasterIcon, t.faster), "Faster. Key: ]"),
		b.track(k),
		k.WithTip(k.Live(k.Strong.Centered(), 84, func() string { return fmt.Sprint("tick ", t.shownTick()) }), "The tick that runs next."),
		k.Live(k.Body.In(ui.Muted), 88, b.progress),
	}
	for _, added := range b.buttons {
		parts = append(parts, k.WithTip(k.Button(added.label, added.press), added.tip))
	}
	if t.Followed != "" {
		follow := k.Button(t.Followed, b.camera.giveBack).LitWhen(func() bool { return b.camera.mode == withGame })
		parts = append(parts, k.WithTip(follow, "The camera follows the "+strings.ToLower(t.Followed)+". Drag the level to free it. Key: V"))
	}
	const trackIndex = 7
	return k.Panel(width, k.Spread(trackIndex, append(parts, k.WithTip(k.Button("Whole level", b.camera.showLevel), "Key: L"))...))
}

// progress says how far along the timeline the game is, or how far a long seek has got.
func (b timeBar) progress() string {
	if l := b.time.seeking; l != nil {
		return fmt.Sprintf("seeking %d%%", l.percent())
	}
	return ui.ClockTime(b.time.shownTick()) + " / " + ui.ClockTime(b.time.end())
}

// track returns the timeline to drag along, if the game has one.
func (b timeBar) track(k *panel.Kit) ui.Widget {
	t := b.time
	if !t.rewinds() {
		return k.Space(0, 0)
	}
	var marks paint.Batch
	return k.Slider(ui.Slider{
		Width: 100, Step: 0.01, Get: func() float32 { return t.share(t.shownTick()) }, Set: t.dragTo, Done: t.endDrag,
		Marks: func(dst *ebiten.Image, track image.Rectangle) {
			b.markWakes(&marks, panel.RectOf(track), k.Scale)
			b.markGhost(&marks, panel.RectOf(track), k.Scale)
			marks.Flush(dst)
		},
	})
}

// column returns where a tick is along the track.
func (b timeBar) column(track geom.Rect, tick fact.Tick) float32 {
	return paint.Lerp(track.Min.X, track.Max.X, min(1, b.time.share(tick)))
}

// markWakes marks the selected agent's wakes above the track.
func (b timeBar) markWakes(marks *paint.Batch, track geom.Rect, scale float32) {
	if b.camera.agent == nil {
		return
	}
	for _, e := range b.camera.agent.Entries() {
		if e.Woke {
			left, right := b.column(track, e.First+1)-scale, b.column(track, e.Last+1)+scale
			marks.Rect(geom.Rect{Min: geom.V(left, track.Min.Y-7*scale), Max: geom.V(right, track.Min.Y-3*scale)}, ui.ReasonColor(e.Reason))
		}
	}
}

// markGhost marks the ghost's span below the track, and the first difference across it.
func (b timeBar) markGhost(marks *paint.Batch, track geom.Rect, scale float32) {
	ghost := b.whatIf.ghost
	if ghost == nil {
		return
	}
	top := track.Max.Y + 3*scale
	marks.Rect(geom.Rect{Min: geom.V(b.column(track, ghost.From), top), Max: geom.V(b.column(track, ghost.End()), top+3*scale)}, layers.Ghost)
	if first, found := ghost.First(); found {
		tip := geom.V(b.column(track, first.Tick+1), track.Min.Y-2*scale)
		marks.Triangle(tip, tip.Add(geom.V(-6*scale, -8*scale)), tip.Add(geom.V(6*scale, -8*scale)), ui.Danger)
		marks.Line(tip, geom.V(tip.X, top+5*scale), 2*scale, ui.Danger)
	}
}
