package levels_test

import (
	"regexp"
	"testing"
)

func TestTheManualsExamplesLoad(t *testing.T) {
	examples := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllSubmatch(read(t, "../docs/levels.md"), -1)
	if len(examples) < 2 {
		t.Fatalf("found %d examples", len(examples))
	}
	for _, example := range examples {
		if level := load(t, "l.yaml", string(example[1])); len(level.Guards) == 0 || len(level.Warnings)+len(level.Mistakes) > 0 {
			t.Errorf("%s: %d guards, %q, %q", level.Name, len(level.Guards), level.Warnings, level.Mistakes)
		}
	}
}
