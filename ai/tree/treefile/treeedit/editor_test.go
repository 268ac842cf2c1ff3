package treeedit_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/ai/yamldoc/yamledit"
)

const (
	before, after, inside = treeedit.Before, treeedit.After, treeedit.Inside

	prelude = "subtrees:\n  greet: say(hi)\n"
	base    = `subtrees:
  # What it does when calm.
  idle:
    - a   # first
    - b
  other: [c, greet]
tree:
  select: [{when: p, do: other}, idle]
`
)

func load(t *testing.T, name, text string) treefile.Loaded {
	t.Helper()
	facts, words := fact.NewStore(), treefile.NewRegistry()
	words.Serve(treefile.Game{Facts: facts, Trees: tree.NewScheduler(facts), Prelude: treefile.File{Name: "prelude", Text: []byte(prelude)}})
	for _, name := range []string{"a", "b", "c", "x"} {
		words.Node(name, "", tree.Wait(1))
	}
	for _, name := range []string{"p", "q"} {
		words.Condition(name, "", tree.Watch(name, fact.New[bool](facts, name).Get))
	}
	words.NodeWith("say", "", func(treefile.Args) (tree.Node, error) { return tree.Wait(1), nil }, treefile.Text("text"), treefile.Count("times").Or("1"))
	files := map[string]string{"base": base, "middle": "include: base\nsubtrees: {idle: [c, idle]}\n"}
	loaded, err := words.Load(name, []byte(text), func(_, name string) (string, []byte, error) { return name, []byte(files[name]), nil })
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	return loaded
}

// bench is an editor, and the nodes of its tree.
type bench struct {
	treeedit.Editor
	root *treefile.Outline
}

func (b bench) at(path ...int) *treefile.Outline {
	node := b.root
	for _, child := range path {
		node = node.Children[child]
	}
	return node
}

type edit func(b bench) (treeedit.Result, error)

func try(t *testing.T, text string, change edit) (string, error) {
	t.Helper()
	loaded := load(t, "own", text)
	result, err := change(bench{treeedit.New(loaded, loaded.File()), loaded.Outline()})
	if err == nil {
		load(t, "own", string(result.Text))
	}
	return string(result.Text), err
}

func add(text string, where treeedit.Position, path ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.Add(text, where, b.at(path...)) }
}

func remove(path ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.Remove(b.at(path...)) }
}

func move(from []int, where treeedit.Position, to ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.Move(b.at(from...), where, b.at(to...)) }
}

func wrap(key string, path ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.Wrap(b.at(path...), key) }
}

func unwrap(path ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.Unwrap(b.at(path...)) }
}

func body(text string, path ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.SetBody(b.at(path...), text) }
}

func set(key, text string, path ...int) edit {
	return func(b bench) (treeedit.Result, error) { return b.SetModifier(b.at(path...), key, text) }
}

const commented = "tree:\n  # about a\n  - a  # beside a\n\n  # about b\n  - when: p  # why\n    do: b\n  - [c, x]\n"

var edits = []struct {
	text   string
	change edit
	want   string
}{
	{commented, add("x", before, 0), "tree:\n  - x\n" + commented[6:]},
	{commented, add("say(a: b)", after, 1), strings.Replace(commented, "  - [c", "  - \"say(a: b)\"\n  - [c", 1)},
	{commented, add("say(hi, 2)", inside, 2), strings.Replace(commented, "x]", `x, "say(hi, 2)"]`, 1)},
	{commented, remove(1), "tree:\n  # about a\n  - a  # beside a\n\n  # about b\n  - [c, x]\n"},
	{commented, move([]int{0}, after, 2), "tree:\n\n  # about b\n  - when: p  # why\n    do: b\n  - [c, x]\n  # about a\n  - a  # beside a\n"},
	{commented, move([]int{1}, before, 2, 1), "tree:\n  # about a\n  - a  # beside a\n\n  # about b\n  # why\n  - [c, {when: p, do: b}, x]\n"},
	{commented, wrap("succeed", 1), strings.Replace(commented, "- when: p  # why\n    do", "- succeed:\n      when: p  # why\n      do", 1)},
	{commented, unwrap(2), strings.Replace(commented, "[c, x]", "c\n  - x", 1)},
	{commented, set("when", "q and not p", 1), strings.Replace(commented, "when: p", "when: q and not p", 1)},
	{commented, set("when", "", 1), strings.Replace(commented, "  - when: p  # why\n    do: b", "  # why\n  - b", 1)},
	{commented, set("timeout", "2s", 1), strings.Replace(commented, "    do: b", "    timeout: 2s\n    do: b", 1)},
	{commented, set("when", "q", 0), strings.Replace(commented, "- a ", "- when: q\n    do: a ", 1)},
	{commented, body("race", 2), strings.Replace(commented, "[c, x]", "race: [c, x]", 1)},
	{"tree: [say(Who?, 2), a]", remove(0), "tree: [a]"},
	{"tree: [say(Où?), {say: Là?, when: p}, a]  # end", set("when", "q", 1), "tree: [say(Où?), {say: Là?, when: q}, a]  # end"},
	{"tree: [say: hi, a]", set("when", "p", 0), "tree: [{when: p, say: hi}, a]"},
	{"tree:\n- say: hi\n- a", body("say(Bye!)", 0), "tree:\n- say: Bye!\n- a"},
	{"tree:\n- a", add("select", after, 0), "tree:\n- a\n- select: []"},
	{"tree:\n  select:\n  - a\n", remove(0), "tree:\n  select: []\n"},
	{"tree:\n  forever: a # spins\n", add("b", inside), "tree:\n  forever: [a, b] # spins\n"},
	{"tree: [\n  a, # one\n  b # two\n]\n", add("c", inside), "tree: [\n  a, # one\n  b, # two\n  c\n]\n"},
	{"tree: [\n  a, # one\n  b # two\n]\n", remove(1), "tree: [\n  a, # one\n]\n"},
	{"tree:\n  - - a\n    - b\n", remove(0, 0), "tree:\n  - - b\n"},
	{"tree:\n  - say: |\n      # no comment\n      two\n  - a\n", move([]int{0}, after, 1), "tree:\n  - a\n  - say: |\n      # no comment\n      two\n"},
	{"tree:\n  when: [p, {or: [q, p]}]\n  succeed: [a]\n", unwrap(), "tree:\n  when: [p, {or: [q, p]}]\n  do: a\n"},
	{"tree:\n  - &go [a, b]\n  - c\n  - *go\n", remove(2), "tree:\n  - &go [a, b]\n  - c\n"},

	// Included subtrees.
	{"include: base\n", body("x", 1, 0, 1), "include: base\nsubtrees:\n  # What it does when calm.\n  idle:\n    - a   # first\n    - x\n"},
	{"include: base\nsubtrees:\n", remove(0, 0, 0), "include: base\nsubtrees:\n  other: [greet]\n"},
	{"include: base\n", remove(0), "include: base\ntree:\n  select: [idle]\n"},
	{"include: base\n", body("x", 0, 0, 1, 0), "include: base\nsubtrees:\n  other: [c, greet]\n  greet: x\n"},
	{"include: base\nsubtrees: {other: [x, other]}\n", remove(0, 0, 1, 0, 0), "include: base\nsubtrees: {other: [x, other_2], other_2: [greet]}\n"},
	{"include: middle\n", body("x", 1, 0, 0), "include: middle\nsubtrees:\n  idle: [x, idle_2]\n  # What it does when calm.\n  idle_2:\n    - a   # first\n    - b\n"},
}

func TestAnEditRewritesOnlyWhatItConcerns(t *testing.T) {
	for _, c := range edits {
		if got, err := try(t, c.text, c.change); got != c.want {
			t.Errorf("%s\nbecame (%v)\n%s\nwant\n%s", c.text, err, got, c.want)
		}
	}
}

func TestLineEndingsAndAByteOrderMarkStay(t *testing.T) {
	for _, c := range edits {
		for _, ending := range []string{"\r\n", "\r"} {
			convert := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", ending) }
			if got, err := try(t, convert(c.text), c.change); got != convert(c.want) {
				t.Errorf("%q\nbecame (%v)\n%q", convert(c.text), err, got)
			}
		}
	}
}

func TestAnEditThatMakesNoSenseIsRefusedWithTheReason(t *testing.T) {
	for want, change := range map[string]edit{
		"into itself":           move([]int{2}, before, 2, 0),
		"a holds no nodes":      add("b", inside, 0),
		"cannot be empty":       remove(),
		`"a" holds no nodes`:    wrap("a", 0),
		"no nodes to take":      unwrap(0),
		"needs one node":        unwrap(),
		"nothing would be left": body("", 0),
		`did you mean "when"`:   set("whne", "p", 0),
	} {
		if _, err := try(t, commented, change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnEditThatWouldReachThroughAnAliasIsRefused(t *testing.T) {
	const text = "tree:\n  - &go {when: p, do: [a, b]}\n  - *go\n  - {<<: *go, timeout: 1s}\n"
	for _, change := range []edit{remove(0), remove(0, 1), remove(1, 1), set("when", "q", 1), body("c", 2), add("c", inside, 1)} {
		if got, err := try(t, text, change); !errors.Is(err, yamledit.ErrTangled) {
			t.Errorf("got %v and\n%s", err, got)
		}
	}
}

func TestAnOverrideHoldsOnlyTheChangedSubtree(t *testing.T) {
	loaded := load(t, "base", base)
	b := bench{treeedit.New(loaded, treefile.File{Name: "new", Text: treeedit.Override("guard", "base")}), loaded.Outline()}
	result, err := b.Add("x", before, b.at(0, 0, 1))
	const want = "# What differs from the included file.\nversion: 1\nname: guard\ninclude: base\nsubtrees:\n  other: [c, x, greet]\n"
	if string(result.Text) != want || !slices.Equal(result.Node, []int{0, 0, 1}) {
		t.Errorf("got %v, %v and\n%s", err, result.Node, result.Text)
	}
}

func TestAnOutlineShowsEveryWayOfWritingAsOneLine(t *testing.T) {
	const text = `subtrees: {errand: b}
tree:
  - {say: {text: "Hi, you", times: 2}, when: [p, {not: {or: [q, p and q]}}], timeout: 1s}
  - plug(job, errand)
  - socket(job)
`
	var got []string
	load(t, "own", text).Outline().Walk(func(o *treefile.Outline) {
		line := o.In.Name + ":" + o.Composite + o.Call
		for _, m := range o.Modifiers {
			line += " " + m.Key + "=" + m.Text
		}
		got = append(got, line)
	})
	want := []string{":sequence", `:say(text="Hi, you", times=2) when=p and not (q or p and q) timeout=1s`, ":plug(job, errand)", ":socket(job)", "errand:b"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
