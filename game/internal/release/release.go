// Package release says which version of Tiptoe this is.
package release

import "runtime/debug"

// Number is this version's number, as in CHANGELOG.md.
const Number = "0.2.0-dev"

// Describe returns the number, with the commit when the build knows it.
func Describe() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return Number + " (" + setting.Value[:min(7, len(setting.Value))] + ")"
			}
		}
	}
	return Number
}
