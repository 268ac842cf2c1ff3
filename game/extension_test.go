package game

import (
	"errors"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

var radio = Extension{
	Name:   "radio",
	Things: []sim.Thing{{Type: levels.ThingType{Kind: "mast", Symbol: 'M', Properties: []levels.Property{{Key: "range", Field: levels.RadiusField, Max: 9}}}}},
	Words: func(v *sim.Vocabulary) {
		v.Node("call_base", "Fails.", tree.Act("call_base", func(fact.ID) (bool, error) { return false, errors.New("no battery") }))
	},
}

func inRadioFolder(t *testing.T) {
	inFolder(t, map[string]string{
		"l.yaml": "map: |\n  P#M..\nguards: [{at: [3, 0], kind: caller, with: {calls: 2}}]\nthings: [{at: [4, 0], kind: mast, range: 3}]\n" +
			"kinds: {caller: {like: sentry, tree: t.tree.yaml}}",
		"t.tree.yaml": "facts: {calls: 0}\ntree: {forever: [wait(1s), add(calls, 1), call_base]}", "yard.yaml": yard,
	})
}

func TestAnErrorOfAnExtensionsActIsTracedAndCounted(t *testing.T) {
	inRadioFolder(t)
	o := extended(sim.Extensions{radio}, "-bench", "-ticks", "200", "-trace", "-", "l.yaml")
	if strings.Count(o.stdout, `"event":"error","kind":"failure","name":"call_base","subject":"no battery"`) != 3 ||
		!strings.Contains(o.stderr, `3 in call_base, first for guard 0 at tick 60: "no battery"`) {
		t.Errorf("%+v", o)
	}
	report := decode[struct {
		Errors int `json:"tree_errors"`
	}](t, extended(sim.Extensions{radio}, "-bench", "-ticks", "200", "-json", "l.yaml"))
	if report.Errors != 3 {
		t.Errorf("it counts %d errors", report.Errors)
	}
}

func TestAReplayIsPlayedWithItsOwnExtensionsOrNamesWhatIsLacking(t *testing.T) {
	inRadioFolder(t)
	with := sim.Extensions{radio}
	extended(with, "-bench", "-ticks", "200", "-record", "radio.replay", "l.yaml")
	tiptoe("-bench", "-ticks", "200", "-record", "plain.replay", "yard.yaml")
	for _, file := range []string{"radio.replay", "plain.replay"} {
		if o := extended(with, "-bench", "-replay", file); o.status != done {
			t.Errorf("%s: %+v", file, o)
		}
	}
	if o := tiptoe("-bench", "-replay", "radio.replay"); o.status != failed || !strings.Contains(o.stderr, `the extension "radio", which this program lacks`) {
		t.Errorf("%+v", o)
	}
}

func TestSchemasHaveTheWordsAndThingsOfExtensions(t *testing.T) {
	for sort, word := range map[string]string{"level": "mast", "tree": "call_base", "test": "mast"} {
		if !strings.Contains(extended(sim.Extensions{radio}, "-schema", sort).stdout, word) || strings.Contains(tiptoe("-schema", sort).stdout, word) {
			t.Errorf("-schema %s should have %s only with the extension", sort, word)
		}
	}
}

func TestAClashIsAMessageThatNamesTheExtensionAndTheWord(t *testing.T) {
	act := func(name string) Extension {
		return Extension{Name: "mine", Words: func(v *sim.Vocabulary) { v.Act(name, "Mine.", func(fact.ID) {}) }}
	}
	thing := func(kind levels.ThingKind, symbol byte) Extension {
		return Extension{Name: "mine", Things: []sim.Thing{{Type: levels.ThingType{Kind: kind, Symbol: symbol}}}}
	}
	for word, e := range map[string]Extension{
		"patrol": act("patrol"), "hunt": act("hunt"), "hunting": act("hunting"), "set": act("set"), "select": act("select"), "two words": act("two words"),
		"call_base": act("call_base"), "door": thing("door", 0), "dog": thing("dog", 0), "mast": thing("mast", 0), "'$'": thing("gem", '$'),
	} {
		o := extended(sim.Extensions{radio, e}, "-check", "lab")
		if o.status != failed || !strings.HasPrefix(o.stderr, `tiptoe: extension "mine": `) || !strings.Contains(o.stderr, word) {
			t.Errorf("%s: %+v", word, o)
		}
		t.Log(o.stderr)
	}
	for _, e := range []Extension{{}, radio} {
		if o := extended(sim.Extensions{radio, e}, "-check", "lab"); o.status != failed || !strings.Contains(o.stderr, "a Name of its own") {
			t.Errorf("%+v", o)
		}
	}
}
