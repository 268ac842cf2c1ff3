//go:build !js

// Package page is the web page that the game runs in, if it does.
package page

// Present reports whether there is a page. Without one, the functions do nothing.
const Present = false

// Download gives the user a file through their browser, and reports whether there is one.
func Download(string, []byte) bool { return false }

// WarnOnLeaving has the browser ask before the page is closed or left, or stops that.
func WarnOnLeaving(bool) {}
