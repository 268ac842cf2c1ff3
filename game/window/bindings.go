package window

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// bindings gives each action a key of its own. Keys are positions on the keyboard, whatever its layout.
type bindings [actionCount]ebiten.Key

// bindingsFrom applies saved choices to the defaults, and skips any that make no sense.
func bindingsFrom(saved map[string]string) bindings {
	var b bindings
	for a := range actionCount {
		b[a] = a.info().key
	}
	for a := range actionCount {
		var key ebiten.Key
		if key.UnmarshalText([]byte(saved[a.info().id])) == nil && bindable(key) {
			b.bind(a, key)
		}
	}
	return b
}

// saved returns the choices that differ from the defaults.
func (b *bindings) saved() map[string]string {
	saved := map[string]string{}
	for a := range actionCount {
		if b[a] != a.info().key {
			saved[a.info().id] = b[a].String()
		}
	}
	return saved
}

// bind gives a key to an action. If another action had it, the two swap keys, and that one is returned.
func (b *bindings) bind(a action, key ebiten.Key) (other action, swapped bool) {
	at := slices.Index(b[:], key)
	if swapped = at >= 0 && action(at) != a; swapped {
		b[at] = b[a]
	}
	b[a] = key
	return action(at), swapped
}

func (b *bindings) has(key ebiten.Key) bool { return slices.Contains(b[:], key) }

// spare returns the action's second key, or noKey.
func (b *bindings) spare(a action) ebiten.Key {
	if spare := a.info().spare; !b.has(spare) {
		return spare
	}
	return noKey
}

// bindable leaves out the fixed keys, and those that stand for a left and a right key together.
func bindable(key ebiten.Key) bool {
	return !slices.Contains([]ebiten.Key{backKey, fullscreenKey, ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta}, key)
}

// keyLabel returns what is printed on a key in the player's layout.
func keyLabel(key ebiten.Key) string {
	name := key.String()
	if rest, ok := strings.CutPrefix(name, "Numpad"); ok {
		return "Num " + rest
	}
	if printed := strings.TrimSpace(ebiten.KeyName(key)); printed != "" {
		return strings.ToUpper(printed)
	}
	switch key {
	case ebiten.KeyEqual:
		return "="
	case ebiten.KeyMinus:
		return "-"
	}
	return strings.NewReplacer(
		"Digit", "", "ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→",
		"ShiftLeft", "Shift", "ShiftRight", "R Shift", "ControlLeft", "Ctrl", "ControlRight", "R Ctrl", "AltLeft", "Alt", "AltRight", "R Alt",
	).Replace(name)
}
