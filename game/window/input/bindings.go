package input

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Bindings gives each action a key of its own. Keys are positions on the keyboard, whatever its layout.
type Bindings [ActionCount]ebiten.Key

// LoadBindings applies saved choices to the defaults, and skips any that make no sense.
func LoadBindings(saved map[string]string) Bindings {
	var b Bindings
	for a := range ActionCount {
		b[a] = a.Info().key
	}
	for a := range ActionCount {
		var key ebiten.Key
		if key.UnmarshalText([]byte(saved[a.Info().id])) == nil && bindable(key) {
			b.Bind(a, key)
		}
	}
	return b
}

// Saved returns the choices that differ from the defaults.
func (b *Bindings) Saved() map[string]string {
	saved := map[string]string{}
	for a := range ActionCount {
		if b[a] != a.Info().key {
			saved[a.Info().id] = b[a].String()
		}
	}
	return saved
}

// Bind gives a key to an action. If another action had it, the two swap keys, and that one is returned.
func (b *Bindings) Bind(a Action, key ebiten.Key) (other Action, swapped bool) {
	return swapIn(b[:], a, key)
}

// swapIn gives a key or a button to an action, and the action's old one to whichever other had it.
func swapIn[T comparable](bound []T, a Action, input T) (other Action, swapped bool) {
	at := slices.Index(bound, input)
	if swapped = at >= 0 && Action(at) != a; swapped {
		bound[at] = bound[a]
	}
	bound[a] = input
	return Action(at), swapped
}

// Has reports whether an action has the key.
func (b *Bindings) Has(key ebiten.Key) bool { return slices.Contains(b[:], key) }

// alternate returns the action's second key, or noKey.
func (b *Bindings) alternate(a Action) ebiten.Key {
	if alternate := a.Info().alternate; !b.Has(alternate) {
		return alternate
	}
	return noKey
}

// AlternateName names the other key or the mouse button that does an action, unless that key is now bound.
func (b *Bindings) AlternateName(a Action) string {
	if b.Has(a.Info().alternate) {
		return ""
	}
	return a.Info().alternateName
}

// bindable leaves out the fixed keys, and those that stand for a left and a right key together.
func bindable(key ebiten.Key) bool {
	return !slices.Contains([]ebiten.Key{backKey, FullscreenKey, ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta}, key)
}

// KeyLabel returns what is printed on a key in the player's layout.
func KeyLabel(key ebiten.Key) string {
	name := key.String()
	if rest, ok := strings.CutPrefix(name, "Numpad"); ok {
		return "Num " + rest
	}
	if printed := strings.TrimSpace(ebiten.KeyName(key)); printed != "" {
		return strings.ToUpper(printed)
	}
	return strings.NewReplacer(
		"Digit", "", "Equal", "=", "Minus", "-", "ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→",
		"ShiftLeft", "Shift", "ShiftRight", "R Shift", "ControlLeft", "Ctrl", "ControlRight", "R Ctrl", "AltLeft", "Alt", "AltRight", "R Alt",
	).Replace(name)
}
