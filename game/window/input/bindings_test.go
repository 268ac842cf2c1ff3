package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"
)

func TestBindingATakenKeySwapsTheTwo(t *testing.T) {
	b := LoadBindings(nil)
	other, swapped := b.Bind(Use, ebiten.KeyQ)
	if !swapped || other != Throw || b[Use] != ebiten.KeyQ || b[Throw] != ebiten.KeyE {
		t.Errorf("use has %v and throw %v", b[Use], b[Throw])
	}
}

func TestAnArrowThatIsBoundNoLongerMoves(t *testing.T) {
	b := LoadBindings(nil)
	b.Bind(Use, ebiten.KeyArrowUp)
	if b.alternate(MoveUp) != noKey || b.alternate(MoveDown) != ebiten.KeyArrowDown {
		t.Errorf("the spare keys are %v and %v", b.alternate(MoveUp), b.alternate(MoveDown))
	}
}

func TestSavedKeysThatMakeNoSenseAreSkipped(t *testing.T) {
	if got := LoadBindings(map[string]string{"use": "Escape", "run": "Banana", "fly": "F"}); got != LoadBindings(nil) {
		t.Errorf("got %v", got)
	}
}

func TestAnyRebindingKeepsKeysDistinctAndSurvivesSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := LoadBindings(nil)
		keys := rapid.SampledFrom(append(slices.Clone(b[:]), ebiten.KeyF, ebiten.KeyArrowUp, ebiten.KeyDigit1))
		for _, a := range rapid.SliceOf(rapid.IntRange(0, int(ActionCount)-1)).Draw(t, "actions") {
			b.Bind(Action(a), keys.Draw(t, "key"))
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(b[:]))); len(distinct) != len(b) {
			t.Fatalf("a key does two things: %v", b)
		}
		if again := LoadBindings(b.Saved()); again != b {
			t.Fatalf("saved %v, loaded %v", b, again)
		}
	})
}

func TestAKeyThatWasChosenBeforeAnActionHadItAsItsDefaultIsKept(t *testing.T) {
	b := LoadBindings(map[string]string{"throw": "Digit1"})
	if b[Throw] != ebiten.KeyDigit1 || b[Smoke] != ebiten.KeyQ {
		t.Errorf("throw is on %v, and smoke on %v", b[Throw], b[Smoke])
	}
}
