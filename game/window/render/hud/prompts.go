package hud

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/effect"
	"tiptoe/game/window/render/paint"
)

// signWords are what a sign may have in braces, to name a key.
var signWords = [...]string{"use", "takedown", "throw", "sneak", "run", "move", "peek", "aim", "pause", "retry", "quicksave", "quickload", "overlay", "smoke", "wedge", "shove"}

// signText remembers a sign with its keys named, so that it is not rewritten every frame.
type signText struct {
	keys         [len(signWords)]string
	source, text string
}

func (s *signText) of(source string, o Options) string {
	keys := [...]string{o.UseKey, o.TakedownKey, o.ThrowKey, o.SneakKey, o.RunKey, o.MoveKeys, o.PeekKey,
		o.AimWith, o.PauseKey, o.RetryKey, o.SaveKey, o.LoadKey, o.OverlayKey, o.SmokeKey, o.WedgeKey, o.ShoveKey}
	if source != s.source || keys != s.keys {
		var pairs []string
		for i, action := range signWords {
			if keys[i] != "" {
				pairs = append(pairs, "{"+action+"}", keys[i])
			}
		}
		*s = signText{keys, source, strings.NewReplacer(pairs...).Replace(source)}
	}
	return s.text
}

// signPanel shows what a sign says: as low in the middle as there is room, or as high on an upright touch screen.
func (f *frame) signPanel(screen *ebiten.Image, source string) {
	if source == "" {
		return
	}
	// Where there is no room it lies over a panel, whose text must not show through.
	f.batch.Flush(screen)
	f.captions.Flush(screen)
	const sides = 70
	style, gap := caption.Style{Font: ui.Regular, Size: 17 * f.Scale, Width: 560 * f.Scale, Lines: 7}, f.margin+9
	if f.small {
		style.Size, style.Lines = 15.5*f.Scale, 9
	}
	if f.Compact {
		// Between the overlay's side panels, and above its time bar.
		style.Width, gap = geom.Clamp(f.screen.X-780*f.Scale, 300*f.Scale, 500*f.Scale), 54
	}
	free, step := geom.Rect{Min: f.points(f.margin, gap), Max: f.screen.Sub(f.points(f.margin, gap))}, -8*f.Scale
	if f.Touch != nil && f.Touch.Upright {
		step = -step
	} else if f.Touch != nil {
		free.Min.X, free.Max.X = 186*f.Scale, f.screen.X-248*f.Scale // Between the thumbs.
	}
	style.Width = min(style.Width, free.Max.X-free.Min.X-sides*f.Scale)
	text := f.captions.Text(style, f.sign.of(source, f.Options))
	size := geom.V(text.Size.X+sides*f.Scale, max(text.Size.Y+1.4*style.Size, 54*f.Scale))
	area := f.layout.slide(size, free, step)
	f.plate(area, ui.Lamp.Fade(0.6), 1)
	f.pen(geom.V(area.Min.X+28*f.Scale, middleOf(area).Y), 44).Sign()
	f.captions.Put(text, geom.V(area.Min.X+54*f.Scale, middleOf(area).Y), ui.Paper)
}

// prompt names what a key would do now, beside what it would be done to.
func (f *frame) prompt(prompt view.Prompt, keyName string, player geom.Vec) {
	if prompt.Text == "" {
		return
	}
	key, text := f.captions.Text(f.style(ui.Bold, 12.5), keyName), f.captions.Text(f.style(ui.Medium, 14), prompt.Text)
	keycap := geom.V(max(key.Size.X+10*f.Scale, 20*f.Scale), 20*f.Scale)
	size, at := geom.V(keycap.X+text.Size.X, 0).Add(f.points(22, 30)), f.Camera.ToScreen(prompt.Place)
	below := geom.V(at.X, max(at.Y, player.Y)+0.6*f.Camera.Zoom+size.Y/2+2*f.Scale)
	above := geom.V(at.X, min(at.Y, player.Y)-f.Headroom-size.Y/2)
	area, ok := f.layout.place(size, below, below.Add(f.points(0, 34)), above, above.Sub(f.points(0, 34)))
	if !ok {
		return
	}
	f.plate(area, ui.Steel, 1)
	keyArea := sized(area.Min.Add(f.points(5, 5)), keycap)
	f.batch.Box(paint.BoxOf(keyArea, 5*f.Scale), ui.Paper)
	f.captions.Center(key, middleOf(keyArea), ui.Night)
	f.captions.Put(text, geom.V(keyArea.Max.X+7*f.Scale, middleOf(area).Y), ui.Paper)
}

// throw shows a coin's way, where it would land, and how far it would be heard.
func (f *frame) throw() {
	from, to := f.place(f.thief.ID), f.Landing
	color := ui.Paper
	if f.thief.Coins > 0 {
		f.earshot.Draw(&f.batch, f.Camera, f.world, to, view.CoinReach, ui.Paper.Fade(0.35))
	} else {
		color = ui.Faint
	}
	dots := 3 + int(from.Dist(to)*2.2)
	for dot := range dots {
		share := (float32(dot) + paint.Fract(f.time*2)) / float32(dots)
		place := from.Lerp(to, share).Sub(geom.V(0, effect.CoinHeight(from, to, share)))
		f.batch.Disc(f.Camera.ToScreen(place), 2*f.Scale, color.Fade(0.15+share))
	}
	f.pen(f.Camera.ToScreen(to), 26).Crosshair(color)
}
