package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// obeyKeys carries out the shortcuts. None uses a key that the player has by default.
func (o *Overlay) obeyKeys() {
	const delay, period = 24, 4
	var room [8]ebiten.Key
	// A quick tap is up again by now, so only the just-pressed keys have it.
	keys := inpututil.AppendJustPressedKeys(room[:0])
	if held := inpututil.KeyPressDuration(ebiten.KeyPeriod); held >= delay && held%period == 0 {
		keys = append(keys, ebiten.KeyPeriod)
	}
	for _, key := range keys {
		if act := o.shortcut(key); act != nil && (o.host.Bound == nil || !o.host.Bound(key)) {
			act()
			o.panels.touch()
		}
	}
}

func (o *Overlay) shortcut(key ebiten.Key) func() {
	if page := tab(key - ebiten.KeyDigit1); page >= 0 && page < noTab {
		return func() { o.panels.choose(page) }
	}
	switch key {
	case ebiten.KeyP:
		return o.togglePause
	case ebiten.KeyPeriod:
		return o.step
	case ebiten.KeyComma:
		return o.stepBack
	case ebiten.KeyBracketLeft:
		return func() { o.shiftSpeed(-1) }
	case ebiten.KeyBracketRight:
		return func() { o.shiftSpeed(1) }
	case ebiten.KeyO:
		return func() { o.host.Timeline.SetPolling(!o.host.Timeline.Polling()) }
	case ebiten.KeyN:
		return o.inspectNext
	case ebiten.KeyX:
		return func() { o.inspect(nobody) }
	case ebiten.KeyB:
		return o.toggleBreak
	case ebiten.KeyF:
		return o.toggleFollow
	case ebiten.KeyV:
		return o.followPlayer
	case ebiten.KeyL:
		return o.showLevel
	case ebiten.KeyI:
		return func() { o.setInvisible(!o.match.Player.Invisible) }
	case ebiten.KeyZ:
		return o.undo
	case ebiten.KeyY:
		return o.redo
	}
	return nil
}
