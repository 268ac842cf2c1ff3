package yamldoc_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/yamldoc"
)

// show writes a node on one line.
func show(n *yamldoc.Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, p := range n.Pairs {
		parts = append(parts, p.Key+":"+show(p.Value))
	}
	return n.Tag + [...]string{
		"~", fmt.Sprintf("%q", n.Text), "[" + strings.Join(parts, " ") + "]", "{" + strings.Join(parts, " ") + "}",
	}[n.Kind]
}

func parse(t testing.TB, text string) *yamldoc.Node {
	t.Helper()
	n, err := yamldoc.Parse("f.yaml", []byte(text))
	if err != nil {
		t.Fatalf("%q: %v", yamldoc.Clip(text), err)
	}
	return n
}

var wellFormed = []struct{ text, want string }{
	{"", `~`},
	{"# only a comment", `~`},
	{"a", `"a"`},
	{`!!seq [!!int "3", !!str x]`, `["3" "x"]`},
	{"%YAML 1.2\n---\na: 1\n...\n", `{a:"1"}`},
	{"  a: 1\n  b:\n  c: ~", `{a:"1" b:~ c:~}`},
	{"a:\n- 1\n-\n- - x\n  - y\nb: 2", `{a:["1" ~ ["x" "y"]] b:"2"}`},
	{"- a: 1\n  b:\n    c: 2\n-   d: 3\n    e: 4", `[{a:"1" b:{c:"2"}} {d:"3" e:"4"}]`},
	{"a : b c # note\n\n# more\nd: x#y:z", `{a:"b c" d:"x#y:z"}`},
	{"a: one\n  two\n\n  three\nb: -1", `{a:"one two\nthree" b:"-1"}`},
	{"a:\n  text below\nb:\t2", `{a:"text below" b:"2"}`},
	{"a: [1, [2, 3], {b: c, d}, e: f, ]", `{a:["1" ["2" "3"] {b:"c" d:~} {e:"f"}]}`},
	{"a: [\n  1, # one\n  two\n  words\n]\nb: {}", `{a:["1" "two words"] b:{}}`},
	{"{\"a\":1,\n\t\"b\":[true,null]}", `{a:"1" b:["true" ~]}`},
	{`"a b": 'it''s # \n'`, `{a b:"it's # \\n"}`},
	{`a: "\t\"\\\x41\u00e9\/\_"`, `{a:"\t\"\\Aé/\u00a0"}`},
	{`{"a": "\ud83d\uDE00!"}`, `{a:"😀!"}`},
	{"a: \"one  \n  two\\\n  three\"\nb: 'null'", `{a:"one twothree" b:"null"}`},
	{"a: |\n  ###\n   #. \n\n  ###\n\n# note\nb: 1", `{a:"###\n #. \n\n###\n" b:"1"}`},
	{"a: |-\n  x\nb: |+\n  y\n\nc: |\nd: |\n  z", `{a:"x" b:"y\n\n" c:"" d:"z"}`},
	{"a: |2 # note\n    x\n  y\n", `{a:"  x\ny\n"}`},
	{"- >\n\n  one\n  two\n\n  three\n   kept\n  four\n", `["\none two\nthree\n kept\nfour\n"]`},
	{"{a: Who goes there?, b: Qui ?, c: :), d:[1], e:{f:, g: h:i|j}}", `{a:"Who goes there?" b:"Qui ?" c:":)" d:["1"] e:{f:~ g:"h:i|j"}}`},
	{"a: [go_to(b, 2), c]\nd: 'x, y:[1] \\/ Z_-00003f'\ne: Stop! Now!", `{a:["go_to(b" "2)" "c"] d:"x, y:[1] \\/ Z_-00003f" e:"Stop! Now!"}`},
	{"a: 1\n\t\n\t# note\nb:\n-\tc # \f\nd: e\u2028f", `{a:"1" b:["c"] d:"e\u2028f"}`},
	{"a: |\n      \n  # #\n  \t'x\n", `{a:"\n# #\n\t'x\n"}`},
	{"a: &wächter.1 x\nb: *wächter.1\nc: d&é.", `{a:"x" b:"x" c:"d&é."}`},
	{"a: [\n\t{go_to:[1]},\n\tb\n\t]\nc:\n- \td", `{a:[{go_to:["1"]} "b"] c:["d"]}`},
	{"a: &x [1]\nb: *x\nc: &y\n  k: v\nd: [*y, &z 2, *z]", `{a:["1"] b:["1"] c:{k:"v"} d:[{k:"v"} "2" "2"]}`},
	{"a: &x {k: 1, m: 2}\nb:\n  <<: *x\n  k: 3", `{a:{k:"1" m:"2"} b:{k:"3" m:"2"}}`},
}

func TestYAMLIsReadInEveryStyle(t *testing.T) {
	for _, c := range wellFormed {
		for _, text := range []string{c.text, "\ufeff" + strings.ReplaceAll(c.text, "\n", "\r\n"), strings.ReplaceAll(c.text, "\n", "\r")} {
			if got := show(parse(t, text)); got != c.want {
				t.Errorf("%q\n got %s\nwant %s", text, got, c.want)
			}
		}
	}
}

func TestATagStaysOnItsOwnValue(t *testing.T) {
	got := show(parse(t, "a: !x\nb: !y and z\nc: [!p, q]\nd: ! e\nf: [{g: !h}, !i]"))
	if want := `{a:!x~ b:!y"and z" c:[!p~ "q"] d:!"e" f:[{g:!h~} !i~]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNodesKnowTheirLinesAndStyles(t *testing.T) {
	n := parse(t, "# note\nMap: |\n  ##\n  ##\nlist:\n  - 'a\n    b'\n  - [c,\n     d]\nnone:\n")
	list := n.Get("LIST")
	got := []int{n.Line, n.Get("map").Line, n.Pairs[1].Line, list.Line, list.Items[1].Line, list.Items[1].Items[1].Line, n.Get("none").Line}
	if fmt.Sprint(got) != "[2 2 5 6 8 9 10]" {
		t.Errorf("lines are %v", got)
	}
	if !n.Get("map").Block || !list.Items[0].Quoted || n.Get("absent") != nil {
		t.Error("a style or a look-up is wrong")
	}
}

func refused(t *testing.T, text string, line int, cause string) {
	t.Helper()
	_, err := yamldoc.Parse("f.yaml", []byte(text))
	e, ok := errors.AsType[*yamldoc.Error](err)
	if !ok || e.File != "f.yaml" || line > 0 && e.Line != line || !strings.Contains(e.Cause, cause) || e.Remedy == "" {
		t.Errorf("%q: got %v, want line %d and %q", yamldoc.Clip(text), err, line, cause)
	}
}

func TestMistakesNameTheirLineAndCause(t *testing.T) {
	refused(t, "a: 1\nA: 2", 2, "twice")
	refused(t, "{a, b, c, d, e, f, g, h, i, j,\nB}", 2, "twice")
	refused(t, "a:\n\tb: 1", 2, "tab")
	refused(t, "a: 1\n  b: 2", 2, "indented under a value")
	refused(t, "a:\n    b: 1\n  c: 2", 3, "does not fit")
	refused(t, "a: 1\nb:2", 2, `"key: value"`)
	refused(t, "a:\u00a01\nb: 2", 1, "no-break space")
	refused(t, "a: |\n\u00a0\u00a0x", 2, "no-break space")
	refused(t, "a: 1\nb: !sees|hears", 2, "as a tag")
	refused(t, "a: 1\nb: *x\nc: 2", 2, "no anchor")
	refused(t, "a:\n  - b: 1\n  - b: 2\n  - b: 3\n   c: 4\nd: 5", 5, "does not fit")
	refused(t, "a: b: c", 1, "middle of a line")
	refused(t, "a: - b", 1, "middle of a line")
	refused(t, "- a\nb: 1", 2, "does not fit")
	refused(t, "a: 1\nb: [1, 2\nc: 3", 2, "not closed")
	refused(t, "a: 1\nb: {long\n  key: 1}", 2, "split across lines")
	refused(t, "a: 1\nb: {key\n  : 1}", 2, "split across lines")
	refused(t, "a: 1\nb: !tag[1, 2]", 2, "as a tag")
	refused(t, "a: 1\nb: !tag\"text\"", 2, "as a tag")
	refused(t, "a: [1,, 2]", 1, "comma")
	refused(t, "a: [1] x", 1, "does not fit")
	refused(t, "a: 1\nb: 'x\nc: 2", 2, "quote")
	refused(t, `a: "c:\dir"`, 1, "escape")
	refused(t, "a: @b", 1, "cannot start")
	refused(t, "a: | text", 1, "follows |")
	refused(t, "a: 1\n---\nb: 2", 2, "second document")
	refused(t, "a: &x [*x]", 1, "no anchor")
	refused(t, "a: 1\n!b c: 2", 2, "tag")
	refused(t, "{[a]: 1}", 1, "a key is a list")
	refused(t, "<<: 1", 1, "<<")
	refused(t, "a: 1\n\x00", 2, "not text")
}

func TestARowOfWallsIsNeverDroppedAsAComment(t *testing.T) {
	refused(t, "map: |\n    ###\n  #####\n", 3, "indented less")
}

func TestNestingStopsAtTheLimit(t *testing.T) {
	nest := func(n int, inner string) string { return strings.Repeat("[", n) + inner + strings.Repeat("]", n) }
	parse(t, nest(yamldoc.MaxDepth, "x"))
	refused(t, nest(yamldoc.MaxDepth+1, ""), 1, "64 levels")
	refused(t, "a: &x "+nest(40, "")+"\nb: "+nest(40, "*x"), 2, "64 levels")
	for _, opener := range []string{"[", "{a: ", "- ", "[a: "} {
		refused(t, strings.Repeat(opener, 1<<20), 1, "64 levels")
	}
}

func TestAliasesCountAsWhatTheyExpandTo(t *testing.T) {
	bomb := func(seed string) string {
		text := "a0: &a0 " + seed + "\n"
		for i := range 30 {
			text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
		}
		return text
	}
	refused(t, bomb("x"), 0, "3 million values")
	refused(t, bomb(strings.Repeat("x", 1000)), 0, "larger than the limit of 64 MiB")
	refused(t, strings.Repeat(" ", yamldoc.MaxBytes+1), 0, "64 MiB")
}

func TestTooManyValuesAreRefusedButABlockOfTextIsOne(t *testing.T) {
	commas := strings.Repeat("1,", 2*yamldoc.MaxValues)
	refused(t, "a: 1\nb: ["+commas+"]", 2, "3 million values")
	refused(t, "# a: |\n  ["+commas+"]", 2, "3 million values")
	if got := parse(t, "a: |-\n  ["+commas).Get("a").Text; got != "["+commas {
		t.Errorf("the block has %d bytes", len(got))
	}
}

func TestCommasInTextAndCommentsAreNotValues(t *testing.T) {
	commas := strings.Repeat(",", yamldoc.MaxValues)
	root := parse(t, "a: \"\u07ff\\\"\n  "+commas+"\"\nb: ['it''s, #1', \"]\", [], 2,] # x, 'y\nc: it's 1,2\nd: [3, 4]")
	got := []string{root.Get("b").Items[0].Text, root.Get("b").Items[3].Text, root.Get("c").Text, root.Get("d").Items[1].Text}
	if root.Get("a").Text != "\u07ff\" "+commas || !slices.Equal(got, []string{"it's, #1", "2", "it's 1,2", "4"}) {
		t.Errorf("got %.20q and %q", root.Get("a").Text, got)
	}
}

func TestAQuoteThatOpensNoTextGetsNoValuesToTheLibrary(t *testing.T) {
	text := []byte("a: x\n  \"y\nb: [" + strings.Repeat("1,", yamldoc.MaxValues) + "]")
	if allocations := testing.AllocsPerRun(1, func() { _, _ = yamldoc.Parse("f", text) }); allocations > 10_000 {
		t.Errorf("parsing allocates %v times", allocations)
	}
}

func TestSuggestFindsTheNearestName(t *testing.T) {
	known := []string{"patrol", "facing", "sight"}
	if got := yamldoc.Suggest("SIHGT", known) + yamldoc.Suggest("x", nil); got != "sight" {
		t.Errorf("got %q", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range wellFormed {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := yamldoc.Parse("f", []byte(text))
		if e, ok := errors.AsType[*yamldoc.Error](err); (n == nil) != ok || ok && e.Line < 1 {
			t.Errorf("got %v and %v", n, err)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	var keys strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&keys, "key%d: 1\n", i)
	}
	for _, c := range []struct{ name, text string }{
		{"block", "map: |\n" + strings.Repeat("  "+strings.Repeat("#.", 1024)+"\n", 2048)},
		{"maps", "guards:\n" + strings.Repeat("  - {at: [1, 2], kind: sentry}\n", 100_000)},
		{"keys", keys.String()},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				parse(b, c.text)
			}
		})
	}
}
