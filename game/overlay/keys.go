package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Shortcuts says what keys do while the overlay is open.
type Shortcuts map[ebiten.Key]func()

// builtInShortcuts uses no key that the player has by default.
func (o *Overlay) builtInShortcuts() Shortcuts {
	return Shortcuts{
		ebiten.KeyP:            o.time.togglePause,
		ebiten.KeyPeriod:       o.time.step,
		ebiten.KeyComma:        o.time.stepBack,
		ebiten.KeyBracketLeft:  o.time.slower,
		ebiten.KeyBracketRight: o.time.faster,
		ebiten.KeyO:            func() { o.setPolling(!o.polling()) },
		ebiten.KeyN:            func() { o.camera.reveal(o.selection.next(o.highlight.cause)) },
		ebiten.KeyX:            o.selection.clear,
		ebiten.KeyB:            o.breaks.ToggleWake,
		ebiten.KeyF:            o.camera.toggleFollow,
		ebiten.KeyV:            o.camera.giveBack,
		ebiten.KeyL:            o.camera.showLevel,
	}
}

// run carries out the shortcuts that were just pressed and are not bound, and reports whether there were any.
func (s Shortcuts) run(bound func(ebiten.Key) bool) (ran bool) {
	const repeatDelay, repeatPeriod = 24, 4
	var room [8]ebiten.Key
	// A quick tap is up again by now, so only the just-pressed keys have it.
	keys := inpututil.AppendJustPressedKeys(room[:0])
	if held := inpututil.KeyPressDuration(ebiten.KeyPeriod); held >= repeatDelay && held%repeatPeriod == 0 {
		keys = append(keys, ebiten.KeyPeriod)
	}
	for _, key := range keys {
		if act := s[key]; act != nil && (bound == nil || !bound(key)) {
			act()
			ran = true
		}
	}
	return ran
}
