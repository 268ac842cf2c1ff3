package render_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/e2e/windowtest/display"
	"tiptoe/game/sim"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
	"tiptoe/world"
)

// furnished shows a small room with some more lines of YAML.
func furnished(t *testing.T, lines string) *scene {
	t.Helper()
	level, err := levels.Parse("l.yaml", []byte("map: |\n  P....\n  .....\n  .....\n"+lines), nil, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return newScene(t, level, false, paint.Camera{Zoom: 24, Width: 120, Height: 72})
}

func TestEveryFloorPieceAndCostumeLooksUnlikeTheOthers(t *testing.T) {
	display.Need(t)
	texts := []string{"", "palette: manor", "guards: [{kind: a, at: [2, 1]}]\nkinds: {a: {}}"}
	for _, tile := range []string{"wall", "window", "cover", "hiding_place"} {
		texts = append(texts, fmt.Sprintf("things: [batch: \"{kind: %s} 2,1 3,1\\n\"]", tile))
	}
	for _, kind := range levels.DecorTypes()[1:] {
		if kind.Word != "crate" && kind.Word != "wardrobe" { // Those are the default looks.
			texts = append(texts, fmt.Sprintf("decor: [{kind: %s, at: [2, 1], to: [3, 1], color: '#808080'}]", kind.Word))
		}
	}
	for _, costume := range levels.Costumes() {
		texts = append(texts, fmt.Sprintf("guards: [{kind: a, at: [2, 1]}]\nkinds: {a: {look: {costume: %s, color: '#808080'}}}", costume))
	}
	s, seen := furnished(t, ""), map[[sha256.Size]byte]string{}
	for _, text := range texts {
		s.renderer.Show(furnished(t, text).match.Scene())
		sum := sha256.Sum256(s.picture().Pix)
		if other, taken := seen[sum]; taken {
			t.Errorf("%q looks like %q", text, other)
		}
		seen[sum] = text
	}
}

func TestFurnitureGoesWithItsTileInThePictureAndInTheSavedLevel(t *testing.T) {
	display.Need(t)
	s := furnished(t, "decor: [{kind: rug}, {kind: sofa, at: [1, 1], to: [3, 1], facing: south}, {kind: bush, at: [4, 2]}]")
	s.picture()
	for _, edit := range []sim.Command{sim.Paint(geom.C(2, 1), world.Floor), sim.RemoveThing(geom.C(4, 2))} {
		if _, err := s.match.Apply(edit); err != nil {
			t.Fatal(err)
		}
	}
	edited := sha256.Sum256(s.picture().Pix)
	want := furnished(t, "decor: [{kind: rug}, {kind: sofa, at: [1, 1], facing: south}, {kind: sofa, at: [3, 1], facing: south}]").match
	if got, want := levels.Marshal(s.match.Level()), levels.Marshal(want.Level()); string(got) != string(want) {
		t.Errorf("saved\n%s\nwant\n%s", got, want)
	}
	if s.renderer.Show(want.Scene()); sha256.Sum256(s.picture().Pix) != edited {
		t.Error("the edited level does not look like one that was written so")
	}
}
