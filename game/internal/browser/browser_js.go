package browser

import (
	"strings"
	"syscall/js"
)

// Present is set in the browser version.
const Present = true

// HasTouchScreen reports whether a finger is the main way to point.
func HasTouchScreen() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// AllowsFullscreen reports whether the game may fill the screen. An iPhone's browser does not let it.
func AllowsFullscreen() bool {
	document := js.Global().Get("document")
	return document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy()
}

// Fragment returns what follows # in the page's address.
func Fragment() string {
	return strings.TrimPrefix(js.Global().Get("location").Get("hash").String(), "#")
}

// CopyLink gives the user the page's address with another ending, and tells them once it is on the clipboard.
func CopyLink(ending string, tell func(message string)) {
	var copied js.Func
	copied = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if copied.Release(); args[0].Bool() {
			tell("The link is copied.")
		}
		return nil
	})
	js.Global().Call("copyLink", ending).Call("then", copied) // The page has that function.
}

// OnHide calls a function when the page is closed, left or hidden. A hidden page gets no
// more updates, and the browser may discard it without another event.
func OnHide(call func()) (stop func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		call()
		return nil
	})
	each := func(method string) {
		js.Global().Call(method, "pagehide", listener)
		js.Global().Call(method, "visibilitychange", listener)
	}
	each("addEventListener")
	return func() {
		each("removeEventListener")
		listener.Release()
	}
}

// Download gives the user a file through their browser, and reports that there is one.
func Download(name string, text []byte) bool {
	const keptMilliseconds = 60_000
	window := js.Global()
	urls, bytes := window.Get("URL"), window.Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(bytes, text)
	address := urls.Call("createObjectURL", window.Get("Blob").New(window.Get("Array").Call("of", bytes)))
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keptMilliseconds)
	return true
}

var warn = js.FuncOf(func(_ js.Value, args []js.Value) any { return args[0].Call("preventDefault") })

// WarnOnLeaving has the browser ask before the page is closed or left, or stops that.
func WarnOnLeaving(on bool) {
	js.Global().Call(map[bool]string{true: "addEventListener", false: "removeEventListener"}[on], "beforeunload", warn)
}
