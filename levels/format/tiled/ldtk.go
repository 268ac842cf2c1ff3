package tiled

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"tiptoe/levels/internal/build"
)

// RefuseLDtk fails with the way to export a file of the LDtk editor, and reports whether it is one.
func RefuseLDtk(log *build.Log, text []byte) bool {
	// These keys are those of a project, a level, and a level's simple export, as LDtk spells them.
	keys := []string{`"externalLevels"`, `"layerInstances"`, `"uniqueIdentifer"`}
	isLDtk := slices.Contains([]string{".ldtk", ".ldtkl"}, strings.ToLower(path.Ext(log.File))) ||
		slices.ContainsFunc(keys, func(key string) bool { return bytes.Contains(text, []byte(key)) })
	if isLDtk {
		log.Fail(0, "this is an LDtk file, which Tiptoe reads only through LDtk's Tiled export",
			`turn that export on in LDtk's project settings, save the project, and open one of the .tmx files that it writes`)
	}
	return isLDtk
}
