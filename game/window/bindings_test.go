package window

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"
)

func TestBindingATakenKeySwapsTheTwo(t *testing.T) {
	b := bindingsFrom(nil)
	other, swapped := b.bind(use, ebiten.KeyQ)
	if !swapped || other != throw || b[use] != ebiten.KeyQ || b[throw] != ebiten.KeyE {
		t.Errorf("use has %v and throw %v", b[use], b[throw])
	}
}

func TestAnArrowThatIsBoundNoLongerMoves(t *testing.T) {
	b := bindingsFrom(nil)
	b.bind(use, ebiten.KeyArrowUp)
	if b.spare(moveUp) != noKey || b.spare(moveDown) != ebiten.KeyArrowDown {
		t.Errorf("the spare keys are %v and %v", b.spare(moveUp), b.spare(moveDown))
	}
}

func TestSavedKeysThatMakeNoSenseAreSkipped(t *testing.T) {
	if got := bindingsFrom(map[string]string{"use": "Escape", "run": "Banana", "fly": "F"}); got != bindingsFrom(nil) {
		t.Errorf("got %v", got)
	}
}

func TestAnyRebindingKeepsKeysDistinctAndSurvivesSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := bindingsFrom(nil)
		keys := rapid.SampledFrom(append(slices.Clone(b[:]), ebiten.KeyF, ebiten.KeyArrowUp, ebiten.KeyDigit1))
		for _, a := range rapid.SliceOf(rapid.IntRange(0, int(actionCount)-1)).Draw(t, "actions") {
			b.bind(action(a), keys.Draw(t, "key"))
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(b[:]))); len(distinct) != len(b) {
			t.Fatalf("a key does two things: %v", b)
		}
		if again := bindingsFrom(b.saved()); again != b {
			t.Fatalf("saved %v, loaded %v", b, again)
		}
	})
}
