package check

import (
	"fmt"
	"strings"

	"tiptoe/levels"
)

// checkNames wants the uniforms and spots that things name to exist.
func (l *linter) checkNames() {
	spots := map[string]bool{}
	for _, thing := range l.Things {
		if thing.Kind == levels.Spot {
			spots[strings.ToLower(thing.Name)] = true
		}
	}
	for _, thing := range l.Things {
		switch kind := thing.Kind; {
		case (kind == levels.Uniform || kind == levels.Restricted) && l.Kinds.Uniform(thing.Name) == nil:
			l.note(warning, func() string {
				return fmt.Sprintf("%s names %q, which is no kind of guard that wears clothes; name one such as sentry", describe(thing), thing.Name)
			})
		case (kind == levels.OrderBoard || kind == levels.Bell && thing.Name != "") && !spots[strings.ToLower(thing.Name)]:
			l.note(warning, func() string {
				return fmt.Sprintf("%s names the spot %q, and there is none, so the guards come to the %s itself; add the spot", describe(thing), thing.Name, kind.Label())
			})
		}
	}
}
