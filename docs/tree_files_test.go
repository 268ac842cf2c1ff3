package docs_test

import (
	"regexp"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/navwords"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/query/querywords"
	"tiptoe/ai/slot"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/sense"
	"tiptoe/sense/sensewords"
)

// yard is an empty level with a kitchen.
type yard struct{}

func (yard) Size() (width, height int)                           { return 8, 8 }
func (yard) Walkable(geom.Cell) bool                             { return true }
func (yard) Clear(_, _ geom.Vec) bool                            { return true }
func (yard) Fits(geom.Vec, float32) bool                         { return true }
func (yard) BlockerDistance(_ geom.Vec, reach float32) float32   { return reach }
func (yard) Near(_ geom.Vec, _ float32, dst []fact.ID) []fact.ID { return dst }
func (yard) Names() []string                                     { return []string{"kitchen"} }
func (yard) Find(name string) (value.Any, bool) {
	return value.Constant(value.Place{}), name == "kitchen"
}

// madeUpNames is the vocabulary of the page on tree files.
func madeUpNames() *treefile.Registry {
	facts, names := fact.NewStore(), treefile.NewRegistry()
	trees, poses := tree.NewScheduler(facts), &pose.Table{}
	names.Serve(treefile.Game{
		Facts: facts, Trees: trees, Poses: poses, Queries: query.New(facts, poses, trees, query.Config{}), AgentWord: "guard", Level: yard{},
	})
	slots := slot.New(facts, poses, trees)
	slots.Offer("bed", nil)
	querywords.Add(names, querywords.World{SightMap: yard{}, ClearanceMap: yard{}, Occluders: yard{}, Crowd: yard{}})
	navwords.Add(names, nav.New(facts, poses, trees, route.NewGrid(yard{}), nav.Config{}))
	slotwords.Add(names, slots)
	sensewords.Add(names, sense.New(facts, poses, sense.Config{}))

	task, condition := tree.Wait(1), tree.Watch("flag", fact.New[bool](facts, "flag").Get)
	for _, name := range []string{"patrol", "chase", "shoot", "reload"} {
		names.Node(name, "", task)
	}
	for _, name := range []string{"sees", "hears", "hurt"} {
		names.Condition(name, "", condition)
	}
	names.ConditionWith("near", "", func(treefile.Args) (tree.Decorator, error) { return condition, nil }, treefile.Number("tiles"))
	names.NodeWith("say", "", func(treefile.Args) (tree.Node, error) { return task, nil },
		treefile.Text("text"), treefile.Duration("time"), treefile.Count("times").Or("1"), treefile.Word("voice", "calm", "angry"))
	names.Query("cover", "", task, condition)
	names.NodeWith("go_to", "", func(treefile.Args) (tree.Node, error) { return task, nil }, treefile.Place("to"))
	return names
}

func TestTheExampleTreeFilesLoad(t *testing.T) {
	examples := blocks(t, "tree-files.md", "yaml")
	first := func(_, name string) (string, []byte, error) { return name, []byte(examples[0]), nil }
	for _, text := range examples {
		if _, err := madeUpNames().Load("example.tree.yaml", []byte(text), first); err != nil {
			t.Errorf("%s\n%v", text, err)
		}
	}
}

func TestTheExampleMistakeIsWordedAsTheLoaderWordsIt(t *testing.T) {
	misspelt := strings.Replace(blocks(t, "tree-files.md", "yaml")[0], "chase", "chsae", 1)
	_, err := madeUpNames().Load("watchman.tree.yaml", []byte(misspelt), nil)
	if want := blocks(t, "tree-files.md", "text")[1]; err == nil || err.Error()+"\n" != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestTheExampleReplacementIsWordedAsTheLoaderWordsIt(t *testing.T) {
	first := func(_, name string) (string, []byte, error) {
		return name, []byte(blocks(t, "tree-files.md", "yaml")[0]), nil
	}
	loaded, err := madeUpNames().Load("still.tree.yaml", []byte("include: watchman.tree.yaml\nsubtrees:\n  idle: wait(forever)"), first)
	if want := blocks(t, "tree-files.md", "text")[0]; err != nil || len(loaded.Replacements) != 1 || "note: "+loaded.Replacements[0].String()+"\n" != want {
		t.Errorf("got %v, %v, want %s", loaded.Replacements, err, want)
	}
}

func TestThePageOnTreeFilesNamesEveryWordOfTheToolkit(t *testing.T) {
	page := read(t, "tree-files.md")
	for _, e := range madeUpNames().Entries() {
		if madeUp := e.Doc == ""; !madeUp && !regexp.MustCompile("[`(]"+e.Name+"[`()]|: "+e.Name+`\(`).MatchString(page) {
			t.Errorf("the %s %s is missing", e.Sort, e.Name)
		}
	}
}
