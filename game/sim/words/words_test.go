package words_test

import (
	"path/filepath"
	"testing"

	"tiptoe/game/headless/test"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

const examples = "../../../examples/guards"

func TestTheWordsDoWhatTheManualSays(t *testing.T) {
	test.Check(t, test.Config{Paths: []string{"testdata"}, Seed: 1, CompareModes: true})
}

func TestTheExampleGuardsPassTheirTests(t *testing.T) {
	test.Check(t, test.Config{Paths: []string{examples}, Seed: 1, Seeds: 2, CompareModes: true})
}

func TestNoExampleGuardPollsOrGetsAWarning(t *testing.T) {
	tests, err := filepath.Glob(examples + "/*/*.test.yaml")
	if len(tests) == 0 {
		t.Fatal("no examples: ", err)
	}
	for _, file := range tests {
		folder := filepath.Dir(file)
		level, err := levels.Open(filepath.Join(folder, filepath.Base(folder)+".yaml"), levels.Options{Guards: levels.OwnGuards})
		if err != nil {
			t.Fatal(err)
		}
		if _, warnings, broken := sim.CheckTrees(level); len(warnings)+len(broken) > 0 {
			t.Errorf("%s: %q, %v", folder, warnings, broken)
		}
	}
}
