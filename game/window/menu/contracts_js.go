package menu

import "syscall/js"

func init() {
	copyLink = func(level string) string {
		page := js.Global().Get("location")
		link := page.Get("origin").String() + page.Get("pathname").String() + "?level=" + level
		// A page that is not served securely has no clipboard.
		clipboard := js.Global().Get("navigator").Get("clipboard")
		if clipboard.IsUndefined() {
			return "The link is " + link
		}
		clipboard.Call("writeText", link)
		return "Copied " + link
	}
}
