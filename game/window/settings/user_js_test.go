package settings_test

import (
	"strings"
	"syscall/js"
	"testing"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/window/settings"
)

// fakeStore gives the page a localStorage that throws once its field full is set.
func fakeStore() js.Value {
	return js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, value: {
		items: new Map(),
		getItem(key) { return this.items.get(key) ?? null },
		key(i) { return [...this.items.keys()][i] ?? null },
		removeItem(key) { this.items.delete(key) },
		setItem(key, value) { if (this.full) throw new DOMException("", "QuotaExceededError"); this.items.set(key, value) },
	}}).localStorage`)
}

func TestTheBrowserKeepsSettingsAndSetsDamagedOnesAside(t *testing.T) {
	store, warnings := fakeStore(), 0
	store.Call("setItem", "tiptoe/settings.json", "{oops")
	open := func() *settings.File { return settings.Open(userfiles.Settings(), func(string) { warnings++ }) }
	file := open()
	file.UISize = 120
	must(t, file.Save())

	store.Set("full", true)
	file.UISize = 90
	if err := file.Save(); err == nil || !strings.Contains(err.Error(), "full") {
		t.Errorf("a full store gave %v", err)
	}
	aside := store.Call("getItem", "tiptoe/settings.aside-1.json").String()
	if size := open().UISize; size != 120 || aside != "{oops" || warnings != 1 {
		t.Errorf("read size %d, with %q set aside and %d warnings", size, aside, warnings)
	}
}
