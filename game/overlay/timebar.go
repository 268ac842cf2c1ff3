package overlay

import (
	"fmt"
	"image"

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
	time     *timeControl
	camera   *cameraControl
	selected *selection
}

func (b timeBar) build(k *panel.Kit, width float32) ui.Widget {
	t := b.time
	paused := func() bool { return t.Clock.Paused }
	speed := k.Button("", func() { t.Clock.Speed = 1 }).Wide(52).LitWhen(func() bool { return t.Clock.Speed != 1 })
	k.BeforePaint(func() { speed.SetText(fmt.Sprintf("%g×", t.Clock.Speed)) })
	var marks paint.Batch
	return k.Panel(width, k.Spread(7,
		k.WithTip(k.Icon(panel.StepBackIcon, t.stepBack), "A tick back. Key: comma"),
		k.WithTip(k.Row(
			k.ShownWhen(paused, k.Icon(panel.PlayIcon, t.togglePause).LitWhen(paused)),
			k.ShownWhen(func() bool { return !paused() }, k.Icon(panel.PauseIcon, t.togglePause)),
		), "Pause, or play on. Key: P"),
		k.WithTip(k.Icon(panel.StepIcon, t.step), "One tick. Key: full stop"),
		k.Space(4, 0),
		k.WithTip(k.Icon(panel.SlowerIcon, t.slower), "Slower. Key: ["),
		k.WithTip(speed, "Back to normal speed."),
		k.WithTip(k.Icon(panel.FasterIcon, t.faster), "Faster. Key: ]"),
		k.Slider(ui.Slider{
			Width: 100, Step: 0.01, Get: func() float32 { return t.share(t.shownTick()) }, Set: t.dragTo, Done: t.endDrag,
			Marks: func(dst *ebiten.Image, track image.Rectangle) {
				b.markWakes(&marks, panel.RectOf(track), k.Scale)
				marks.Flush(dst)
			},
		}),
		k.WithTip(k.Live(k.Strong.Centered(), 84, func() string { return fmt.Sprint("tick ", t.shownTick()) }), "The tick that runs next."),
		k.Live(k.Body.In(ui.Muted), 88, func() string { return ui.ClockTime(t.shownTick()) + " / " + ui.ClockTime(t.Timeline.End()) }),
		k.WithTip(k.Button("Player", b.camera.followPlayer).LitWhen(func() bool { return b.camera.mode == onPlayer }), "The camera follows the player. Drag the level to free it. Key: V"),
		k.WithTip(k.Button("Whole level", b.camera.showLevel), "Key: L"),
	))
}

// markWakes marks the selected guard's wakes above the track.
func (b timeBar) markWakes(marks *paint.Batch, track geom.Rect, scale float32) {
	if b.selected.guard == nil {
		return
	}
	x := func(tick fact.Tick) float32 { return paint.Lerp(track.Min.X, track.Max.X, b.time.share(tick+1)) }
	for _, e := range b.selected.guard.Entries() {
		if e.Woke {
			mark := geom.Rect{Min: geom.V(x(e.First)-scale, track.Min.Y-7*scale), Max: geom.V(x(e.Last)+scale, track.Min.Y-3*scale)}
			marks.Rect(mark, layers.ReasonColor(e.Reason))
		}
	}
}
