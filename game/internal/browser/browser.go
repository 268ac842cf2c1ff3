//go:build !js

package browser

// Present is set in the browser version.
const Present = false

// HasTouchScreen reports whether a finger is the main way to point.
func HasTouchScreen() bool { return false }

// AllowsFullscreen reports whether the game may fill the screen. An iPhone's browser does not let it.
func AllowsFullscreen() bool { return true }

// Fragment returns what follows # in the page's address.
func Fragment() string { return "" }

// CopyLink gives the user the page's address with another ending, and tells them once it is on the clipboard.
func CopyLink(string, func(message string)) {}

// OnHide calls a function when the page is closed, left or hidden. A hidden page gets no
// more updates, and the browser may discard it without another event.
func OnHide(func()) (stop func()) { return func() {} }

// Download gives the user a file through their browser, and reports whether there is one.
func Download(string, []byte) bool { return false }

// WarnOnLeaving has the browser ask before the page is closed or left, or stops that.
func WarnOnLeaving(bool) {}
