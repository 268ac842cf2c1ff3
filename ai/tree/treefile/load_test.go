package treefile_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc"
)

// game is a small vocabulary, with files to include.
type game struct {
	*treefile.Registry
	facts *fact.Store
	trees *tree.Scheduler
	files map[string]string
}

func newGame() *game {
	facts := fact.NewStore()
	g := &game{treefile.NewRegistry(), facts, tree.NewScheduler(facts), map[string]string{}}
	task := func(name string) tree.Node { return tree.Task(tree.NewKind[int](g.trees, name), 0) }
	flag := func(name string) tree.Decorator { return tree.Watch(name, fact.New[bool](facts, name).Get) }
	for _, name := range []string{"patrol", "chase", "shoot", "reload"} {
		g.Node(name, "A task.", task(name))
	}
	for _, name := range []string{"sees", "hears", "hurt"} {
		g.Condition(name, "A fact.", flag(name))
	}
	g.ConditionWith("near", "Polled.", func(a treefile.Args) (tree.Decorator, error) {
		if a.Number("tiles") < 0 {
			return tree.Decorator{}, errors.New("a distance cannot be negative")
		}
		return tree.Poll(a.Label(), func(fact.ID) (bool, error) { return false, nil }), nil
	}, treefile.Number("tiles").Or("2"))
	g.NodeWith("say", "Every type.", func(a treefile.Args) (tree.Node, error) {
		label := fmt.Sprintln(a.Text("text"), a.Duration("time"), a.Count("times"), a.Word("voice"), a.Choice("voice"), a.Bool("aloud"))
		return tree.Named(strings.TrimSpace(label), tree.Wait(1)), nil
	}, treefile.Text("text"), treefile.Duration("time").Or("1s"), treefile.Count("times").Or("1"),
		treefile.Word("voice", "calm", "angry").Or("calm"), treefile.Bool("aloud").Or("no"))
	g.Query("cover", "A query.", task("find cover"), flag("has cover"))
	g.Socket(tree.NewSocket(g.trees, "using"), "A socket.")
	g.Cooldown(fact.New[fact.Tick](facts, "shout"), "A deadline.")
	gait := fact.New[string](facts, "gait")
	g.State("gait", "A state.", func(a treefile.Args) (tree.Setting, error) { return tree.Set(gait, a.Word("gait")), nil }, treefile.Word("gait"))
	half := func(fact.ID) (float32, error) { return 0.5, nil }
	g.Score("fear", "A score.", func(treefile.Args) (treefile.Rating, error) { return half, nil })
	g.Roll(half)
	return g
}

func (g *game) load(text string) (treefile.Loaded, error) {
	return g.Load("main.tree.yaml", []byte(text), func(_, name string) (string, []byte, error) {
		if text, ok := g.files[name]; ok {
			return name, []byte(text), nil
		}
		return "", nil, fs.ErrNotExist
	})
}

// attach gives a new agent the tree in a text.
func (g *game) attach(t *testing.T, text string) fact.ID {
	t.Helper()
	loaded, err := g.load(text)
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	id := g.facts.Spawn()
	g.trees.Attach(id, loaded.Tree)
	return id
}

// expect compares a tree with its form on one line: parent(child, [decorator] child).
func (g *game) expect(t *testing.T, text, want string) {
	t.Helper()
	var got strings.Builder
	depth := 0
	for i, n := range g.trees.Trace(g.attach(t, text)).Nodes {
		if n.Depth > depth {
			got.WriteString("(")
		} else if i > 0 {
			got.WriteString(strings.Repeat(")", depth-n.Depth) + ", ")
		}
		if depth = n.Depth; n.Decorator != nil {
			got.WriteString("[" + n.Decorator.Label + "] ")
		}
		got.WriteString(n.Label)
	}
	if got.WriteString(strings.Repeat(")", depth)); got.String() != want {
		t.Errorf("%s\n got %s\nwant %s", text, got.String(), want)
	}
}

func (g *game) refuse(t *testing.T, text, want string) {
	t.Helper()
	_, err := g.load(text)
	if _, ok := errors.AsType[*yamldoc.Error](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("%s\n got %v\nwant %s", yamldoc.Clip(text), err, want)
	}
}

var nodes = map[string]string{
	"patrol":                 "patrol",
	"[chase, shoot]":         "sequence(chase, shoot)",
	"{do: [patrol]}":         "patrol",
	"{patrol: }":             "patrol",
	"wait(1m30s)":            "wait 90s",
	"{wait: forever}":        "wait forever",
	"[wait(1ms), wait(0)]":   "sequence(wait 1 tick, wait 0s)",
	"{wait: 7 ticks}":        "wait 7 ticks",
	"{query: Cover}":         "find cover",
	"socket(using)":          "socket using",
	"{label: a, do: patrol}": "a: patrol",
	"{state: gait(run)}":     "state gait",

	"{select: [{when: sees, do: [chase, shoot]}, {when: hears, query: cover}, {when: hurt}]}": "select([sees] sequence(chase, shoot), [hears] find cover, [hurt] sequence)",
	"{fallback: [{all: [chase]}, {any: chase}, {race: chase}, {random: [chase, shoot]}]}":     "fallback(all(chase), any(chase), race(chase), random(chase, shoot))",
	"{forever: {invert: {succeed: {commit: [chase, shoot]}}}}":                                "forever(invert(succeed(commit(sequence(chase, shoot)))))",
	"{repeat: 2, do: shoot, state: [{gait: run}], while: sees, timeout: 2s, when: hurt}":      "when([hurt] state gait(timeout 2s(repeat while([sees] rounds(repeat 2(shoot))))))",

	"[say(a, 2s), say(b, times=2), patrol]":        "sequence(a 120 1 calm 0 false, b 60 2 calm 0 false, patrol)",
	`[say("("), say(")")]`:                         "sequence(( 60 1 calm 0 false, ) 60 1 calm 0 false)",
	"say([sighs] Oh (well))":                       "[sighs] Oh (well) 60 1 calm 0 false",
	"say(Halt)":                                    "Halt 60 1 calm 0 false",
	`say("Halt, you!", 500ms, aloud=YES)`:          "Halt, you! 30 1 calm 0 true",
	"{say: [Who goes there, 2 s, 3, Angry, true]}": "Who goes there 120 3 angry 1 true",
	"{say: {Voice: angry, text: Hm}}":              "Hm 60 1 angry 1 false",
}

func TestEveryKindOfNodeCanBeWritten(t *testing.T) {
	g := newGame()
	for text, want := range nodes {
		g.expect(t, "tree: "+text, want)
	}
}

var conditions = map[string]string{
	"sees or hears and not hurt":                     "sees or (hears and not hurt)",
	"sees\u00a0or\u00a0hears":                        "sees or hears",
	"NOT (sees Or hears) and near(3.5)":              "not (sees or hears) and near(3.5)",
	`"!sees && (hears || !hurt)"`:                    "not sees and (hears or not hurt)",
	"[sees, {or: [hears, {not: hurt}]}, {near: 4}]":  "sees and (hears or not hurt) and near(4)",
	"{and: [found(cover), plugged(using), near()]}":  "has cover and plugged using and near(2)",
	"cooldown(2s) and cooldown(name=shout, time=1s)": "cooldown 2s and cooldown shout",
}

func TestConditionsAreExpressionsOrLists(t *testing.T) {
	g := newGame()
	for text, want := range conditions {
		g.expect(t, "tree:\n  when: "+text+"\n  do: patrol", "when(["+want+"] patrol)")
	}
}

func TestScoresDecideWhatRunsFirst(t *testing.T) {
	g := newGame()
	for score, want := range map[string]string{"0.4": "shoot", "0.6": "chase"} {
		id := g.attach(t, "tree: {scored: [patrol, {score: "+score+", do: chase}, {score: fear, when: not hurt, do: shoot}]}")
		if g.trees.Update(0); g.trees.Tasks(id)[0].Name != want {
			t.Errorf("with %s the tasks are %v", score, g.trees.Tasks(id))
		}
	}
}

const guardFile = `version: 1
conditions:
  alert: sees or hears
subtrees:
  fight:
    when: alert
    do: [chase, shoot]
  idle: patrol
tree:
  select:
    - fight
    - idle
`

const guardShape = "select([sees or hears] fight: sequence(chase, shoot), patrol)"

func TestCaseLineEndsAndTrailingSpacesDoNotMatter(t *testing.T) {
	g := newGame()
	for _, text := range []string{guardFile, strings.ToUpper(guardFile), "\ufeff" + strings.ReplaceAll(guardFile, "\n", " \t \r\n")} {
		g.expect(t, text, guardShape)
	}
}

func TestAFileReusesAndOverridesWhatItIncludes(t *testing.T) {
	g := newGame()
	g.files["guard"], g.files["left"], g.files["right"] = guardFile, "include: guard\nsubtrees: {idle: reload}", "include: guard"
	g.expect(t, "include: guard", guardShape)
	g.expect(t, "include: guard\ntree: [idle, idle]", "sequence(patrol, patrol)")
	g.expect(t, "include: [left, right]\nconditions: {alert: hurt}", "select([hurt] fight: sequence(chase, shoot), reload)")

	names, err := treefile.Includes("f", []byte("include: [left, ../b.yaml]\ntree: unknown"))
	if fmt.Sprint(names, err) != "[left ../b.yaml] <nil>" {
		t.Errorf("got %v, %v", names, err)
	}
}

func TestInAReplacementItsOwnNameMeansWhatItReplaces(t *testing.T) {
	g := newGame()
	g.files["base"] = "conditions: {alert: sees}\nsubtrees:\n  idle: patrol\n  twice(x): [x, x]\ntree: {when: alert, do: idle}"
	g.files["middle"] = "include: base\nsubtrees: {idle: [reload, idle]}"
	g.expect(t, "include: middle\nsubtrees: {idle: [shoot, idle]}", "when([sees] idle: sequence(shoot, idle: sequence(reload, patrol)))")
	g.expect(t, "include: base\nconditions: {alert: alert and not hurt}", "when([sees and not hurt] patrol)")
	g.expect(t, "include: base\nsubtrees:\n  twice(x): [shoot, twice(x)]\ntree: twice(chase)", "twice(chase): sequence(shoot, twice(chase): sequence(chase, chase))")
	g.refuse(t, "include: base\nsubtrees: {idle: other, other: [shoot, idle]}", "idle is used inside itself")
}

func TestATreeIsNamedByItsFileUnlessItSaysOtherwise(t *testing.T) {
	g := newGame()
	for text, want := range map[string]string{"tree: patrol": "main", "name: Lazy\ntree: patrol": "Lazy"} {
		if got := g.trees.TreeOf(g.attach(t, text)).Name(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLoadingListsThePolledConditionsThatKeepATreeAwake(t *testing.T) {
	g := newGame()
	g.files["lib"] = "conditions:\n  close: sees and near\n  unused: near"
	loaded, err := g.load(`include: lib
tree:
  select:
    - {when: not near(1), do: chase}
    - {when: close, do: shoot}
    - {when: close or hurt, do: reload}
    - {while: near, do: shoot}
    - fallback: [{when: near, do: shoot}]
    - [{when: near}, shoot]
    - [{when: near, do: shoot}, patrol]
`)
	if got := fmt.Sprint(loaded.Polled, err); got != "[{near lib 2 false} {near main.tree.yaml 4 false} {near main.tree.yaml 7 false} {near main.tree.yaml 10 false}] <nil>" {
		t.Errorf("got %s", got)
	}
}

func TestTheRegistryListsItsNames(t *testing.T) {
	var listed []string
	for _, e := range newGame().Entries() {
		listed = append(listed, e.Sort+" "+e.Usage()+" "+e.Doc)
	}
	for _, want := range []string{
		"node say(text: text, time: duration = 1s, times: count = 1, voice: calm|angry = calm, aloud: bool = no) Every type.\nnode shoot A task.",
		`condition cooldown(time: duration, name: word = "")`, "query cover A query.\nsocket using A socket.\ncooldown shout",
	} {
		if all := strings.Join(listed, "\n"); !strings.Contains(all, want) {
			t.Errorf("%q is not in\n%s", want, all)
		}
	}
}

func TestTheRegistryPanicsOnAProgrammersMistake(t *testing.T) {
	for want, mistake := range map[string]func(*game){
		"is taken":       func(g *game) { g.Node("Patrol", "", tree.Wait(1)) },
		"is not letters": func(g *game) { g.Node("two words", "", tree.Wait(1)) },
		"is a keyword":   func(g *game) { g.Node("select", "", tree.Wait(1)) },
		"the default":    func(g *game) { g.NodeWith("x", "", nil, treefile.Count("n").Or("many")) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			mistake(newGame())
		}()
	}
}
