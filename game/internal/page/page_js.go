package page

import "syscall/js"

// Present reports whether there is a page.
const Present = true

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
