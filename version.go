package main

import "runtime/debug"

// release is this version's number, as in CHANGELOG.md.
const release = "0.1.0"

// version returns the release, with the commit when the build knows it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return release + " (" + setting.Value[:min(7, len(setting.Value))] + ")"
			}
		}
	}
	return release
}
