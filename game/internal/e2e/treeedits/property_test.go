package treeedits

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc/yamledit"
	"tiptoe/assets"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

var seeds = flag.Int("seeds", 1, "how many runs of edits each tree gets")

const (
	root      = "../../../../"
	shipped   = "built-in:"
	editsARun = 3
)

// subject is a tree file, and the words of a level that it runs in.
type subject struct {
	words      *treefile.Registry
	name, text string
	// folder holds the files that it may include, besides the game's.
	folder string
	// frozen says that the file is not edited itself, but through an override.
	frozen bool
}

func subjects(t *testing.T) (all []subject) {
	plain := wordsOf(t, simtest.Level(t, "map: |\n  ...P"))
	// These stand for the words of the example extension, which is a program.
	plain.Condition("plate_down", "", tree.Watch("plate_down", func(fact.Reader) bool { return false }))
	plain.Value("last_plate", "", value.Constant(value.Place{}))
	plain.NodeWith("reset_plate", "", func(treefile.Args) (tree.Node, error) { return tree.Wait(1), nil }, treefile.Place("plate"))
	for _, file := range assets.Trees() {
		s := subject{words: plain, name: shipped + file.Name, text: file.Text}
		all = append(all, s, subject{words: plain, name: s.name, text: s.text, frozen: true})
	}
	examples, _ := filepath.Glob(root + "examples/guards/*")
	for _, folder := range append(examples, root+"examples/extension", root+"levels/builtin") {
		paths, _ := filepath.Glob(folder + "/*.tree.yaml")
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			s := subject{words: plain, name: filepath.Base(path), text: string(text), folder: folder}
			if _, err := s.load(s.name, text); err != nil && !lacksTree(err) {
				s.words = wordsOf(t, levelOf(t, path))
			}
			all = append(all, s)
		}
	}
	return all
}

// lacksTree reports whether a file is only for others to include. It is edited through them.
func lacksTree(err error) bool { return err != nil && strings.Contains(err.Error(), "has no tree") }

func wordsOf(t *testing.T, level *levels.Level) *treefile.Registry {
	return simtest.Start(t, level, sim.Options{}).Guards.Vocabulary.Registry
}

// levelOf returns a level beside a tree file that uses it.
func levelOf(t *testing.T, treePath string) *levels.Level {
	paths, _ := filepath.Glob(filepath.Dir(treePath) + "/*.yaml")
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return !levels.IsLevelFile(path) }) {
		level, err := levels.Open(path, levels.Options{})
		if err == nil && slices.ContainsFunc(level.Trees, func(f levels.TreeFile) bool { return f.Name == filepath.Base(treePath) }) {
			return level
		}
	}
	t.Fatal("no level uses", treePath)
	return nil
}

func (s subject) open(from, name string) (string, []byte, error) {
	if text, err := os.ReadFile(filepath.Join(s.folder, name)); err == nil && s.folder != "" && from != name && !strings.HasPrefix(from, shipped) {
		return name, text, nil
	}
	for _, file := range assets.Trees() {
		if file.Name == name {
			return shipped + name, []byte(file.Text), nil
		}
	}
	return "", nil, fs.ErrNotExist
}

func (s subject) load(name string, text []byte) (treefile.Loaded, error) {
	return s.words.Load(name, text, s.open)
}

// restyled is a file as it is, with other line endings, or with its inner lists and maps in brackets.
func restyled(t *testing.T, text string, style int) []byte {
	switch style % 3 {
	case 1:
		return []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))
	case 2:
		var document yaml.Node
		if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "?", "!")), &document); err != nil {
			t.Fatal(err)
		}
		bracket(&document, 0)
		written, _ := yaml.Marshal(&document)
		return written
	}
	return []byte(text)
}

func bracket(n *yaml.Node, depth int) {
	if depth >= 5 {
		n.HeadComment, n.LineComment, n.FootComment = "", "", ""
		if n.Kind != yaml.ScalarNode {
			n.Style = yaml.FlowStyle
		}
	}
	for _, child := range n.Content {
		bracket(child, depth+1)
	}
}

func TestRandomEditsSaveAsShownAndLeaveOtherLinesAlone(t *testing.T) {
	made := map[string]int{}
	for i, s := range subjects(t) {
		for seed := range *seeds {
			own := treefile.File{Name: s.name, Text: restyled(t, s.text, i+seed)}
			if s.frozen {
				own = treefile.File{Name: "edited.tree.yaml", Text: treeedit.Override("edited", strings.TrimPrefix(s.name, shipped))}
			}
			r := run{subject: s, dice: rand.New(rand.NewPCG(uint64(i), uint64(seed))), path: filepath.Join(t.TempDir(), "saved.tree.yaml"), made: made}
			if err := r.edit(own); err != nil && !lacksTree(err) {
				t.Fatalf("%s, seed %d: %v", s.name, seed, err)
			}
		}
	}
	for _, kind := range kinds {
		if made[kind] < 5 {
			t.Errorf("only %d edits were of the kind %s", made[kind], kind)
		}
	}
	t.Log(made)
}

// run is a series of edits of one tree.
type run struct {
	subject
	dice *rand.Rand
	path string
	made map[string]int
}

func (r run) edit(own treefile.File) error {
	loaded, err := r.load(own.Name, own.Text)
	for n := 0; n < editsARun && err == nil; n++ {
		outline := loaded.Outline()
		shown := modelOf(outline)
		e := r.randomEdit(treeedit.New(loaded, own), outline, own.Name, shown)
		if errors.Is(e.err, yamledit.ErrTangled) {
			return fmt.Errorf("%s: %w in\n%s", e, e.err, own.Text)
		} else if e.err != nil {
			continue
		}
		if err := os.WriteFile(r.path, e.Text, 0o600); err != nil {
			return err
		}
		saved, _ := os.ReadFile(r.path)
		next, mistake := r.load(own.Name, saved)
		// A subtree that has lost its last use is refused if its name is nearly an included one's.
		if mistake != nil && (e.mayBeRefused() || strings.Contains(mistake.Error(), "and nothing uses it")) {
			continue
		} else if mistake != nil {
			return fmt.Errorf("%s: %w in\n%s", e, mistake, saved)
		}
		e.expect()
		after := next.Outline()
		if err := errors.Join(sameLines(shown[outline].String(), modelOf(after)[after].String()), e.checkLines(own, saved)); err != nil {
			return fmt.Errorf("%s: %w\nbefore:\n%s\nafter:\n%s", e, err, own.Text, saved)
		}
		loaded, own.Text = next, saved
		r.made[e.kind]++
	}
	return err
}

func sameLines(want, got string) error {
	a, b := strings.Split(want, "\n"), strings.Split(got, "\n")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return fmt.Errorf("the tree shows\n%s\nbut loads as\n%s", strings.Join(a[max(0, i-3):min(len(a), i+3)], "\n"), strings.Join(b[max(0, i-3):min(len(b), i+3)], "\n"))
		}
	}
	return nil
}

var (
	kinds      = []string{"add", "remove", "move", "wrap", "unwrap", "body", "modifier"}
	composites = []string{"sequence", "select", "fallback", "race", "succeed", "forever"}
	calls      = []string{"wait(1s)", "say(Who goes there?)", `say("Halt, you: #1!")`, "go_to([1, 0], 2)", "say(Ça va)"}
	modifiers  = [][2]string{
		{"when", "hunting and not (has_lead or cooldown(2s, rest))"}, {"when", "wary"}, {"when", ""}, {"timeout", "3s"}, {"timeout", ""},
		{"label", "it's: #2, [new]"}, {"label", ""}, {"repeat", "2"}, {"state", "[captain, captain(false)]"},
	}
)

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

// change is an edit of the text, and the same of the model.
type change struct {
	treeedit.Result
	err          error
	kind, text   string
	node, target *treefile.Outline
	expect       func()
}

func (c change) String() string {
	return fmt.Sprintf("%s %q at %s:%d and %s:%d", c.kind, c.text, c.node.File, c.node.Line, c.target.File, c.target.Line)
}

// mayBeRefused reports whether the edit can take a parameter out of its subtree, a "retry" or a
// "score" from its parent, or a plug from its socket, or make a subtree call itself.
func (c change) mayBeRefused() (fragile bool) {
	c.node.Walk(func(o *treefile.Outline) {
		fragile = fragile || o.Modifier("retry")+o.Modifier("score") != "" || strings.HasPrefix(o.Call, "plug(")
	})
	return fragile || c.kind == "move" && c.node.In != c.target.In
}

// randomEdit picks nodes of the own file as often as any others.
func (r run) randomEdit(editor treeedit.Editor, outline *treefile.Outline, own string, m model) (c change) {
	c.kind = pick(r.dice, kinds)
	var all, owned []*treefile.Outline
	outline.Walk(func(o *treefile.Outline) {
		if c.kind == "unwrap" && o.Composite == "" {
			return
		}
		if all = append(all, o); o.File == own {
			owned = append(owned, o)
		}
	})
	if len(all) == 0 {
		return change{err: errors.New("there is nothing to unwrap")}
	} else if len(owned) > 0 && r.dice.IntN(3) > 0 {
		all = owned
	}
	c.node, c.text = pick(r.dice, all), pick(r.dice, slices.Concat(calls, composites))
	n, where := m[c.node], treeedit.Position(r.dice.IntN(3))
	switch c.target = c.node; c.kind {
	case "add":
		added := &node{}
		added.setBody(c.text)
		c.Result, c.err = editor.Add(c.text, where, c.node)
		c.expect = func() { n.insert(where, added) }
	case "remove":
		c.Result, c.err = editor.Remove(c.node)
		c.expect = func() { n.remove() }
	case "move":
		c.target = pick(r.dice, all)
		c.Result, c.err = editor.Move(c.node, where, c.target)
		c.expect = func() { n.remove(); m[c.target].insert(where, n) }
	case "wrap":
		c.text = pick(r.dice, composites)
		c.Result, c.err = editor.Wrap(c.node, c.text)
		c.expect = func() { n.wrap(c.text) }
	case "unwrap":
		c.Result, c.err = editor.Unwrap(c.node)
		c.expect = n.unwrap
	case "body":
		c.Result, c.err = editor.SetBody(c.node, c.text)
		c.expect = func() { n.setBody(c.text) }
	default:
		modifier := pick(r.dice, modifiers)
		c.text = modifier[0] + ": " + modifier[1]
		c.Result, c.err = editor.SetModifier(c.node, modifier[0], modifier[1])
		c.expect = func() {
			if n.modifiers[modifier[0]] = modifier[1]; modifier[1] == "" {
				delete(n.modifiers, modifier[0])
			}
		}
	}
	return c
}

// checkLines wants each line that the edit does not concern in the new text, byte for byte and in
// order. Comments must all be there unless nodes were taken away, and so must the style of the file.
func (c change) checkLines(before treefile.File, after []byte) error {
	old, rest := strings.SplitAfter(string(before.Text), "\n"), strings.SplitAfter(string(after), "\n")
	concerned := map[int]bool{}
	for _, o := range []*treefile.Outline{c.node, c.target} {
		for o.File != before.Name && o.Parent != nil && (o.In.Replaced || o.Parent.In == o.In) {
			o = o.Parent // Its call is renamed.
		}
		if o.File == before.Name {
			c.markLines(concerned, old, o)
		}
	}
	for i, line := range old {
		if _, comment, found := strings.Cut(line, "# "); found && c.kind != "remove" && c.kind != "body" && !strings.Contains(string(after), strings.TrimSpace(comment)) {
			return fmt.Errorf("the comment on line %d is lost", i+1)
		}
		if concerned[i+1] {
			continue
		}
		at := slices.Index(rest, line)
		if at < 0 {
			return fmt.Errorf("line %d has changed", i+1)
		}
		rest = rest[at+1:]
	}
	if text := string(after); strings.HasPrefix(old[0], "\ufeff") && (!strings.HasPrefix(text, "\ufeff") || strings.Count(text, "\n") != strings.Count(text, "\r\n")) {
		return errors.New("the byte order mark or a line ending is lost")
	}
	return nil
}

// markLines marks the lines of a node, of the key that it stands under if it is alone there, and of its comments if it moves.
func (c change) markLines(concerned map[int]bool, lines []string, o *treefile.Outline) {
	last := o.Line
	o.Walk(func(below *treefile.Outline) {
		ownKeysOnly := c.kind == "modifier" && len(o.Modifiers) > 1
		if below.In == o.In && (below == o || !ownKeysOnly) {
			last = slices.Max(append([]int{last}, below.Lines...))
		}
	})
	first := o.Line
	if strings.Contains(lines[first-1], "- - ") { // Its next sibling may have to take over the outer dash.
		last++
	}
	if len(o.Path) == 0 || len(o.Parent.Items) == 1 {
		first--
		for first > 1 && strings.HasPrefix(strings.TrimSpace(lines[first-1]), "#") {
			first--
		}
	}
	for c.kind == "move" && first > 1 && strings.HasPrefix(strings.TrimSpace(lines[first-2]), "#") {
		first--
	}
	for line := first; line <= last; line++ {
		concerned[line] = true
	}
}
