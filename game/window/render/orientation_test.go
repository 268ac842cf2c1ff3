package render

import (
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func worldOf(rows ...string) world.Reader {
	var tiles []world.Tile
	for _, glyph := range strings.Join(rows, "") {
		tiles = append(tiles, world.Tile(strings.IndexRune(".#D=c", glyph)))
	}
	return world.New(len(rows[0]), len(rows), tiles)
}

func TestDoorsLieAlongTheirWallAndAPairPartsInTheMiddle(t *testing.T) {
	w := worldOf(
		"......#.",
		"#DD#..D.",
		"......=.",
	)
	if along, _ := hinge(w, geom.C(6, 1)); along != geom.C(0, 1) {
		t.Errorf("a door in an upright wall lies along %v", along)
	}
	left, leftSide := hinge(w, geom.C(1, 1))
	right, rightSide := hinge(w, geom.C(2, 1))
	if left != geom.C(1, 0) || right != geom.C(-1, 0) {
		t.Errorf("the leaves point %v and %v", left, right)
	}
	if left.Vec().Perp().Scale(leftSide) != right.Vec().Perp().Scale(rightSide) {
		t.Error("the leaves open to different sides")
	}
}

func TestOnlyALongSingleLineOfCoverIsARow(t *testing.T) {
	w := worldOf(
		"ccc.cc.c.ccc",
		".......c.ccc",
		".......c....",
	)
	var got strings.Builder
	for x := range 12 {
		glyph := "."
		if along, ok := alongRow(w, geom.C(x, 0)); ok && w.Tile(geom.C(x, 0)) == world.Cover {
			glyph = "-|"[along.Y:][:1]
		}
		got.WriteString(glyph)
	}
	if want := "---....|...."; got.String() != want {
		t.Errorf("got %s, want %s", got.String(), want)
	}
}

func TestADoorSwingsOnlyIfItWasSeenShut(t *testing.T) {
	m := motion{frame: 1}
	m.swing(0, false, 0)
	m.frame++
	if seen, unseen := m.swing(0, true, 1), m.swing(1, true, 1); seen <= 0 || seen > 0.5 || unseen != 1 {
		t.Errorf("a door in view is %v open, and one that comes into view %v", seen, unseen)
	}
}
