package guard_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

const twoGuards = `
map: |
  .........#P
guards:
  - {patrol: [[0, 0], [3, 0]], tree: %s}
  - {patrol: [[8, 0], [5, 0]]}`

func ownTree(name, text string) (string, levels.TreeFile) {
	return fmt.Sprintf(twoGuards, name), levels.TreeFile{Name: name, Text: text}
}

func TestALevelsTreeReplacesOneSubtreeForOneGuard(t *testing.T) {
	for _, name := range []string{"lazy.tree.yaml", "guard.tree.yaml"} {
		level, file := ownTree(name, "include: guard.tree.yaml\nsubtrees: {duty: hold_post}")
		s := simtest.Play(t, level, file)
		s.Wait(1)
		if !s.Started(0, "hold_post") || s.Started(0, "patrol") || !s.Started(1, "patrol") {
			t.Errorf("%s: %+v", name, s.Log)
		}
	}
}

func TestASwappedTreeTakesOverAndABrokenOneChangesNothing(t *testing.T) {
	level, file := ownTree("a.tree.yaml", "tree: hold_post")
	s := simtest.Play(t, level, file)
	s.Wait(1)
	before := s.Hash()
	_, err := s.Apply(sim.SwapTrees([]levels.TreeFile{{Name: file.Name, Text: "\ntree: petrol"}}))
	if err == nil || !strings.Contains(err.Error(), "a.tree.yaml:2") || !strings.Contains(err.Error(), `"patrol"`) || s.Hash() != before {
		t.Errorf("got %v", err)
	}
	s.Edit(sim.SwapTrees([]levels.TreeFile{{Name: file.Name, Text: "tree: patrol"}}))
	s.UntilTask(1, 0, "start", "patrol")
	if starts := s.Count(1, sim.TaskEvent, "start", ""); starts != 1 {
		t.Errorf("the other guard started %d tasks", starts)
	}
}

func TestASwapRestartsOnlyTheGuardsWhoseFilesChanged(t *testing.T) {
	files := []levels.TreeFile{{Name: "a", Text: "include: lib\ntree: idle"}, {Name: "b", Text: "tree: hold_post"}, {Name: "lib", Text: "subtrees: {idle: hold_post}"}}
	s := simtest.Play(t, "map: |\n  ..#P\nguards: [{at: [0, 0], tree: a}, {at: [1, 0], tree: b}]", files...)
	s.Wait(1)
	edited := slices.Clone(files)
	edited[1].Path, edited[2].Text = "/levels/b", edited[2].Text+" # or so"
	s.Edit(sim.SwapTrees(edited))
	s.Wait(1)
	if a, b := s.Count(0, sim.TaskEvent, "start", ""), s.Count(1, sim.TaskEvent, "start", ""); a != 2 || b != 1 {
		t.Errorf("the guard whose include changed started %d tasks, and the other %d", a, b)
	}
}

func TestCheckingListsPolledConditions(t *testing.T) {
	level, file := ownTree("a.tree.yaml", "tree:\n  select:\n    - {when: in_the_dark, do: stare}\n    - patrol")
	_, polled, broken := sim.CheckTrees(simtest.Level(t, level, file))
	if len(broken) != 0 || len(polled) != 1 || !strings.HasPrefix(polled[0], "a.tree.yaml:3: in_the_dark is polled") {
		t.Errorf("polled %v, broken %v", polled, broken)
	}
}

func TestCheckingWarnsOfALoopThatNeverWaitsAndOfWhatNoTreeUses(t *testing.T) {
	_, warnings, broken := sim.CheckTrees(simtest.Level(t, "map: |\n  ..P\nguards: [{at: [0, 0], tree: a}, {at: [1, 0], tree: b}]",
		levels.TreeFile{Name: "a", Text: "include: lib\ntree: {forever: say(Hi)}"},
		levels.TreeFile{Name: "b", Text: "include: [guard.tree.yaml, lib]\ntree: rounds"},
		levels.TreeFile{Name: "lib", Text: "subtrees:\n  rounds: patrol\n  spare: stare"}))
	if len(broken) != 0 || len(warnings) != 2 || !strings.HasPrefix(warnings[0], "a:2: forever holds nothing that waits") ||
		!strings.HasPrefix(warnings[1], `lib:3: nothing uses the subtree "spare"`) {
		t.Errorf("warnings %q, broken %v", warnings, broken)
	}
}

func TestTheBuiltInLevelsTreesAreCleanButForTheLabsPolledOne(t *testing.T) {
	files, err := filepath.Glob("../../../levels/builtin/*")
	files = slices.DeleteFunc(files, func(file string) bool { return !levels.IsLevelFile(file) })
	if len(files) == 0 {
		t.Fatal("no levels: ", err)
	}
	for _, file := range files {
		level, err := levels.Open(file, levels.Options{Guards: levels.OwnGuards})
		if err != nil {
			t.Fatal(err)
		}
		_, warnings, broken := sim.CheckTrees(level)
		warnings = slices.DeleteFunc(warnings, regexp.MustCompile(`lab-polled.* is polled`).MatchString)
		if len(warnings)+len(broken) > 0 {
			t.Errorf("%s: %q, %v", file, warnings, broken)
		}
	}
}

// Designers mix and match, so no name may count on a kind of guard or on what came before it.
func TestEveryNameIsSafeOnEveryKindOfGuard(t *testing.T) {
	arguments := map[string]string{"say": "(hi)", "wait": "(1s)", "query": "(cover)", "dismiss": "(body)", "add": "(n)", "clear": "(last_known)", "set": "(lead, post)",
		"face": "(intruder)", "follow": "(Tom)", "forget": "(x)", "go_to": "([3, 0])", "plug": "(s, patrol)", "unplug": "(using)", "tell": "(everyone, x)", "use": "(post)", "wait_until": "(20:01)",
		"turn_by": "(90)", "bolt": "(post)", "hold_open": "(post)", "call_out": "(hi)"}
	for _, entry := range simtest.Play(t, "map: |\n  P").Guards.Vocabulary.Entries() {
		node := entry.Name + arguments[entry.Name]
		switch {
		case entry.Sort == "query":
			node = "query(" + entry.Name + ")"
		case entry.Sort != "node" || entry.Name == "socket":
			continue
		}
		for _, mode := range []sim.Mode{sim.NoPlayer, sim.Practice} {
			level := simtest.Level(t, `
map: |
  ....P
guards: [{at: [0, 0], kind: camera, operator: none, tree: t}, {at: [1, 0], kind: dog, tree: t}, {at: [2, 0], name: Tom, tree: t}]`,
				levels.TreeFile{Name: "t", Text: "facts: {n: 0}\ntree:\n  forever: " + node})
			sleeping := simtest.Start(t, level, sim.Options{Mode: mode})
			polled := simtest.Start(t, level, sim.Options{Mode: mode, Poll: true})
			for _, s := range []*simtest.Scene{sleeping, polled} {
				s.Wait(1)
				s.Edit(sim.EndlessAlarm())
				s.Wait(2)
			}
			if sleeping.Hash() != polled.Hash() {
				t.Errorf("%s differs when polled", node)
			}
		}
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	page, err := os.ReadFile("../../../docs/guards.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n# (\\S+.tree.yaml)\n(.*?)```").FindAllSubmatch(page, -1)
	if len(examples) == 0 {
		t.Error("no examples found")
	}
	for _, example := range examples {
		level, file := ownTree(string(example[1]), string(example[2]))
		simtest.Play(t, level, file).Wait(1)
	}
}
