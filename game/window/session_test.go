package window

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/levels"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/input"
	"tiptoe/game/window/settings"
)

func corridor(t *testing.T, options Options) *session {
	t.Helper()
	s, err := options.load(catalog.Source{Name: "corridor.txt", Files: fstest.MapFS{"corridor.txt": {Data: []byte("#######\n#P.$.E#\n#######\n")}}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// win waits for some ticks, and then walks to the exit.
func win(t *testing.T, s *session, wait int) {
	t.Helper()
	for tick := 0; !s.isOver(); tick++ {
		if tick == wait {
			s.controls.Add(input.State{Move: geom.V(1, 0)}, geom.Vec{}, false)
		}
		if !s.step() || tick > wait+600 {
			t.Fatalf("no win by tick %d", tick)
		}
	}
}

func TestAWinIsRankedAgainstTheBestUnlessItHadHelp(t *testing.T) {
	s, results := corridor(t, Options{Guards: -1}), settings.Defaults()
	for _, run := range []struct {
		wait     int
		assisted bool
		want     string
	}{{60, false, "Your first win"}, {0, true, "Not ranked"}, {90, false, "Your best"}, {0, false, "A new best"}} {
		s.restart()
		s.assisted = s.assisted || run.assisted
		win(t, s, run.wait)
		if got := s.rank(&results); !strings.HasPrefix(got.comment, run.want) || got.counted == run.assisted {
			t.Errorf("%+v: got %+v", run, got)
		}
	}
	s = corridor(t, Options{Guards: 0})
	win(t, s, 0)
	if got := s.rank(&results); got.counted {
		t.Errorf("with -guards: %q", got.comment)
	}
}

func TestAQuickloadTakesBackHelpThatCameAfterTheSave(t *testing.T) {
	s := corridor(t, Options{Guards: -1})
	s.step()
	s.save()
	s.assisted = true
	win(t, s, 0)
	if s.restore(s.saved); s.assisted || s.isOver() || s.match().Now != 1 {
		t.Errorf("at tick %d, assisted is %v", s.match().Now, s.assisted)
	}
}

func TestAWordsFirstErrorIsToldOnceWithItsGuardAndCause(t *testing.T) {
	radio := sim.Extension{Name: "radio", Words: func(v *sim.Vocabulary) {
		v.Node("call_base", "Fails.", tree.Act("call_base", func(fact.ID) (bool, error) { return false, errors.New("no battery") }))
	}}
	level := simtest.Level(t, "map: |\n  P#.\nguards: [{name: Porter, at: [2, 0], kind: sentry, tree: t.tree.yaml}]",
		levels.TreeFile{Name: "t.tree.yaml", Text: "tree: {forever: [wait(1s), call_base]}"})
	s, err := Options{Extensions: sim.Extensions{radio}}.newSession(catalog.Source{}, level)
	if err != nil {
		t.Fatal(err)
	}
	var told []error
	for range 5 * fact.Second {
		s.step()
		told = append(told, s.newTreeErrors()...)
	}
	if got := fmt.Sprint(told); got != "[the tree of Porter had an error in call_base: no battery]" {
		t.Error(got)
	}
}

func TestALevelThatCannotBeWonOpensWithTheReason(t *testing.T) {
	s, err := Options{}.load(catalog.Source{Name: "walled.txt", Files: fstest.MapFS{"walled.txt": {Data: []byte("#######\n#P.#$E#\n#######\n")}}})
	if err != nil || len(s.problems) == 0 || !strings.Contains(s.problems[0], "reach") {
		t.Fatalf("got %v and %+v", err, s)
	}
	if problems := corridor(t, Options{}).problems; len(problems) > 0 {
		t.Errorf("a good level has the problems %q", problems)
	}
}

func TestALinkNamesABuiltInLevelAndHoldsAnyOther(t *testing.T) {
	lab, err := Options{Guards: levels.OwnGuards}.load(catalog.Source{Name: "lab"})
	if err != nil {
		t.Fatal(err)
	}
	if link, _ := lab.link(); link != "?level=lab" {
		t.Errorf("the lab's link is %.80q", link)
	}
	own := corridor(t, Options{})
	link, err := own.link()
	from, linkErr := catalog.Linked(strings.TrimPrefix(link, "#"))
	shared, readErr := from.Read(levels.Options{})
	if err := errors.Join(err, linkErr, readErr); err != nil || string(levels.Marshal(shared)) != string(levels.Marshal(own.match().Origin())) {
		t.Errorf("the link %q opens another level: %v", link, err)
	}
}
