//go:build !js

package treeview

import (
	"strings"
	"testing"

	"tiptoe/ai/tree/treefile"
)

func TestCompletionOffersWhatMayStandAtTheCaret(t *testing.T) {
	words := []treefile.Entry{
		{Sort: "condition", Name: "retired"}, {Sort: "condition", Name: "tired"}, {Sort: "fact", Name: "tally"}, {Sort: "query", Name: "table"},
		{Sort: "composite", Name: "select"}, {Sort: "subtree", Name: "tidy"},
		{Sort: "node", Name: "tell", Params: []treefile.Param{treefile.Agent("whom").OrOneOf("squad"), treefile.Word("voice", "calm", "tense")}},
	}
	for _, c := range []struct{ key, text, want string }{
		{"when", "ti|", "tired|;retired|"},
		{"when", "not (TIR|x or b)", "not (tired| or b);not (retired| or b)"},
		{bodyKey, "t|", "tell(|;tidy|;select|"},
		{bodyKey, "te|(a)", "tell|(a)"},
		{bodyKey, "tell(|", "tell(squad|;tell(table|;tell(tally|"},
		{bodyKey, "tell(tile(1, 2), |", "tell(tile(1, 2), calm|;tell(tile(1, 2), tense|"},
		{wrapKey, "|", "select|"},
		{"label", "t|", ""},
	} {
		text := strings.Replace(c.text, "|", "", 1)
		offer := complete(words, c.key, text, strings.Index(c.text, "|"))
		var got []string
		for _, word := range offer.words {
			done, caret := offer.accept(text, word)
			got = append(got, done[:caret]+"|"+done[caret:])
		}
		if strings.Join(got, ";") != c.want {
			t.Errorf("%s: %s gives %q", c.key, c.text, got)
		}
	}
}

func TestTheCaretIsFoundFromWhatChanged(t *testing.T) {
	for old, want := range map[string]string{"a or b": "ax| or b", "ax or b": "a| or b", "see": "sees|", "tired": "tire|", "walked_polled(12)": "t|", "rest": "t|"} {
		if got := caretAfter(old, strings.Replace(want, "|", "", 1)); got != strings.Index(want, "|") {
			t.Errorf("from %q to %q it is at %d", old, want, got)
		}
	}
}
