package check_test

import (
	"strings"
	"testing"

	"tiptoe/game/headless/check"
)

func TestGoalsThatCannotBeMetFailTheCheck(t *testing.T) {
	const cast = `
guards:
- {name: Wren, kind: captive, at: [3, 0], facing: east}
- {name: Walled, kind: captive, at: [7, 0]}
- {name: Porter, kind: sentry, at: [4, 0], facing: east}
- {name: Heron, patrol: [[8, 0], [9, 0]]}
things:
- {at: [2, 0], kind: loot, name: Opal}
- {at: [2, 0], kind: spot, name: desk}
- {at: [7, 0], kind: spot, name: safe}`
	for goal, want := range map[string]string{
		"steal, target: opal": "", "plant, target: Desk": "", "free, target: wren": "", "tail, target: Heron": "", "get_out": "",
		"steal, target: Opel":  `no loot is called "Opel", so play passes over it; did you mean "Opal"?`,
		"plant, target: safe":  "the spot at [7, 0] cannot be reached",
		"free, target: Walled": "Walled at [7, 0] cannot be reached",
		"free, target: Porter": "would not follow",
		"tail, target: Porter": "never leaves its place",
		"tail, target: Nobody": `no guard is called "Nobody"`,
	} {
		errors := strings.Join(check.Run(level(t, "PE...#....", "goals: [{kind: "+goal+"}]"+cast)).Errors, "\n")
		if !strings.Contains(errors, want) || want == "" && errors != "" {
			t.Errorf("%s: got %q, want %q", goal, errors, want)
		}
	}
}
