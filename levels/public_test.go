package levels_test

import (
	"os"
	"path/filepath"
	"testing"

	"tiptoe/levels"
)

// publicMaps returns a folder of other people's maps, which are kept outside the repository.
func publicMaps(t *testing.T, folder string) string {
	t.Helper()
	path := filepath.Join("../../shared/maps", folder)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the public maps are not here")
	}
	return path
}

func TestPublicTiledMapsLoadWithTheirCellsAndObjects(t *testing.T) {
	for name, want := range map[string]levels.TiledCounts{
		"tiled/examples/orthogonal-outside.tmx":          {Cells: 1585, Objects: 29},
		"tiled/examples/sticker-knight/map/sandbox.tmx":  {Objects: 114},
		"rs-tiled/assets/tiled_base64_external.tmx":      {Cells: 161, Objects: 4},
		"rs-tiled/assets/tiled_base64_gzip.tmx":          {Cells: 161, Objects: 4},
		"rs-tiled/assets/tiled_base64_zstandard.tmx":     {Cells: 161, Objects: 4},
		"rs-tiled/assets/tiled_xml.tmx":                  {Cells: 70},
		"rs-tiled/assets/tiled_base64_zlib_infinite.tmx": {Cells: 2580, Objects: 4},
		"rs-tiled/assets/ldk_tiled_export.tmx":           {Cells: 12},
		"bevy/assets/maps/orthogonal/group_layers.tmx":   {Cells: 56, Objects: 7},
		"flame/packages/flame_tiled/test/assets/map.tmx": {Cells: 4080},
		"excal/test/unit-old/camera.tmx":                 {Objects: 2},
		"dottiled/src/DotTiled.Tests/TestData/Maps/map-duplicate-object-id-bug/map-duplicate-object-id-bug.tmj": {Cells: 256, Objects: 2},
	} {
		level := open(t, filepath.Join(publicMaps(t, "tiled"), name), levels.Options{Seed: 1, Guards: 10})
		same(t, name, *level.Tiled, want)
	}
	for name, orientation := range map[string]string{"isometric_grass_and_water.tmx": "is isometric", "hexagonal-mini.tmx": "is hexagonal"} {
		_, err := levels.Open(filepath.Join(publicMaps(t, "tiled/tiled/examples"), name), own)
		mentions(t, err, orientation)
	}
}

func TestPublicMovingAIMapsGetGoodPatrols(t *testing.T) {
	for _, name := range []string{"16room_000", "Berlin_0_512", "arena", "den520d", "maze512-8-0", "random512-20-0"} {
		level := open(t, filepath.Join(publicMaps(t, "movingai"), name+".map"), levels.Options{Seed: 1, Guards: 300})
		if odd := checkPatrols(t, level); odd > 0.01 {
			t.Errorf("%s: %.1f%% of legs are too short or too long", name, 100*odd)
		}
	}
}
