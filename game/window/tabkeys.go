package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/window/input"
)

// digitTools are the player's actions whose usual keys also open the overlay's tabs.
var digitTools = [...]input.Action{input.Smoke, input.Wedge, input.Shove}

// opensTab reports whether a tool's key is the overlay's just now. With Alt it stays the player's.
func (p *play) opensTab(tool input.Action) bool {
	key := p.app.input.Bindings[tool]
	return p.overlay.IsOpen() && key >= ebiten.KeyDigit1 && key <= ebiten.KeyDigit5 && !ebiten.IsKeyPressed(ebiten.KeyAlt)
}

// isPlayersKey reports whether a key must not be a shortcut of the overlay's.
func (p *play) isPlayersKey(key ebiten.Key) bool {
	bindings := p.app.input.Bindings
	return bindings.Has(key) && !slices.ContainsFunc(digitTools[:], func(tool input.Action) bool { return bindings[tool] == key && p.opensTab(tool) })
}

// withoutTabKeys takes back the presses that have opened a tab.
func (p *play) withoutTabKeys(in input.State) input.State {
	for _, tool := range digitTools {
		if p.opensTab(tool) && p.app.input.KeyPressed(p.app.input.Bindings[tool]) {
			in.Pressed[tool] = false
		}
	}
	return in
}
