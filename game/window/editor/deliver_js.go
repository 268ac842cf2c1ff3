package editor

import (
	"path"
	"syscall/js"
)

// deliver gives the user the [Files] of a level as downloads, and says where they went.
func deliver(_ string, files []File, _ []string) (string, error) {
	const keptMilliseconds = 60_000
	window := js.Global()
	urls := window.Get("URL")
	for _, file := range files {
		bytes := window.Get("Uint8Array").New(len(file.Text))
		js.CopyBytesToJS(bytes, file.Text)
		address := urls.Call("createObjectURL", window.Get("Blob").New(window.Get("Array").Call("of", bytes)))
		link := window.Get("document").Call("createElement", "a")
		link.Set("href", address)
		link.Set("download", path.Base(file.Name))
		link.Call("click")
		window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keptMilliseconds)
	}
	return files[len(files)-1].Name + " in your downloads", nil
}
