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

func TestAnyRebindingOfButtonsLeavesNoActionWithoutOneAndSurvivesSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := LoadButtons(map[string]string{"use": "Start", "run": "", "up": "A", "fly": "B"})
		if b != LoadButtons(nil) {
			t.Fatalf("choices that make no sense gave %v", b)
		}
		buttons := rapid.SampledFrom([]ebiten.StandardGamepadButton{padSouth, padEast, padWest, padUp, padRight, ebiten.StandardGamepadButtonLeftStick})
		for _, a := range rapid.SliceOf(rapid.IntRange(0, int(ActionCount)-1)).Draw(t, "actions") {
			before, button := b, buttons.Draw(t, "button")
			if _, _, err := b.Bind(Action(a), button); err != nil && b != before || err == nil && b[a] != button {
				t.Fatalf("%v became %v, with the error %v", before, b, err)
			}
		}
		for a, button := range b {
			if button == noButton && Action(a).Info().button != noButton || button != noButton && slices.Index(b[:], button) != a {
				t.Fatalf("action %d has no button of its own: %v", a, b)
			}
		}
		if again := LoadButtons(b.Saved()); again != b {
			t.Fatalf("saved %v, loaded %v", b, again)
		}
	})
}
