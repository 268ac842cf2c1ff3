// Package format lists the formats of level files. Each has a folder below this one.
package format

import (
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/levels/format/movingai"
	"tiptoe/levels/format/native"
	"tiptoe/levels/format/tiled"
	"tiptoe/levels/internal/build"
)

// Format is a kind of level file.
type Format struct {
	Name string
	// Extensions are in lower case.
	Extensions []string
	// Read describes the level in a file's UTF-8 text to the builder.
	Read func(b *build.Builder, text []byte)
}

// All lists the formats.
var All = []Format{
	{"YAML", []string{".yaml", ".yml"}, native.ReadYAML},
	{"Text map", []string{".txt"}, native.ReadText},
	{"Tiled", []string{".tmx", ".tmj", ".json"}, tiled.Read},
	{"Moving AI", []string{".map"}, movingai.Read},
}

// Of returns the format that a file's extension stands for, or nil.
func Of(name string) *Format {
	for i, f := range All {
		if slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(name))) {
			return &All[i]
		}
	}
	return nil
}

// Extensions lists every format's extensions.
func Extensions() (all []string) {
	for _, f := range All {
		all = append(all, f.Extensions...)
	}
	return all
}
