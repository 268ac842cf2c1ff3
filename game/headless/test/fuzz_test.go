package test

import (
	"strings"
	"testing"
)

// FuzzTestFile wants any text either refused by its file's name, or bound to a match.
func FuzzTestFile(f *testing.F) {
	const level = "level: {map: P.D.$E, guards: [{name: Porter, at: [3, 0]}], things: [{at: [1, 0], kind: spot, name: gate}]}\n"
	for _, steps := range []string{
		"[sneak: gate, throw: [4, 0], wait: 1.5s, use, takedown, put: Porter, invisible: yes, alarm: player, knock_out: 0]",
		"[noise: {at: gate, reach: 3}, expect: {guard: any, starts: investigate, says: who, near: gate, radius: 2, at_most: 1, within: 1s}]",
		"\n- expect: {guard: Porter, when: armed and not (hurt or told(go)), mood: calm, never: shout, for: 2}\nseeds: 3\ninvulnerable: true",
		"[expect: {outcome: won, alarm: false}, play: 3]\nrecording: '{\"tiptoe_replay\":2}'",
	} {
		f.Add("steps: " + steps)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.ContainsAny(text, "/\\") {
			t.Skip("it might name a file outside this folder")
		}
		parsed, err := parse("a.test.yaml", []byte(level+text))
		if err == nil {
			var r *run
			if r, err = (Config{}).start(parsed, 1, false); err == nil && parsed.recording == nil && len(r.actions) != len(parsed.steps) {
				t.Errorf("%d of %d steps are bound", len(r.actions), len(parsed.steps))
			}
		}
		if err != nil && !strings.Contains(err.Error(), "a.test.yaml") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
