package treeview

import (
	"cmp"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
)

// completion is the words that could stand where the caret is.
type completion struct {
	// words are the best first. from and to bound the one that is being typed.
	words    []treefile.Entry
	from, to int
	// call is the word whose arguments are being typed, if any.
	call treefile.Entry
}

var argumentSorts = []string{"fact", "query", "value", "name", "socket", "cooldown"}

// sortsFor lists the sorts of word that may begin the value of a key.
func sortsFor(key string) []string {
	switch key {
	case "when", "while":
		return []string{"condition", "fact", "value"}
	case "state":
		return []string{"state", "fact"}
	case "score":
		return []string{"score", "fact", "value"}
	case "timeout", "retry", "repeat":
		return []string{"fact", "value"}
	case "label":
		return nil
	case wrapKey:
		return []string{"composite"}
	}
	return []string{"node", "subtree", "composite"}
}

func isNameByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}

func wordStart(text string, end int) int {
	for end > 0 && isNameByte(text[end-1]) {
		end--
	}
	return end
}

// complete finds the words for a caret in the value of a key.
func complete(words []treefile.Entry, key, text string, caret int) completion {
	c, sorts := completion{from: wordStart(text, caret), to: caret}, sortsFor(key)
	for c.to < len(text) && isNameByte(text[c.to]) {
		c.to++
	}
	if name, index := callAround(text[:c.from]); name != "" {
		if at := slices.IndexFunc(words, func(e treefile.Entry) bool { return e.Name == name && len(e.Params) > 0 }); at >= 0 {
			c.call = words[at]
			words, sorts = forArgument(words, c.call.Params[min(index, len(c.call.Params)-1)])
		}
	}
	typed := strings.ToLower(text[c.from:caret])
	for _, e := range words {
		if slices.Contains(sorts, e.Sort) && strings.Contains(strings.ToLower(e.Name), typed) &&
			!slices.ContainsFunc(c.words, func(other treefile.Entry) bool { return other.Name == e.Name }) {
			c.words = append(c.words, e)
		}
	}
	slices.SortStableFunc(c.words, func(a, b treefile.Entry) int {
		return cmp.Or(cmp.Compare(min(1, strings.Index(strings.ToLower(a.Name), typed)), min(1, strings.Index(strings.ToLower(b.Name), typed))), cmp.Compare(a.Name, b.Name))
	})
	return c
}

// callAround returns the name of the innermost call that is still open at the end of a text, and which argument that is in.
func callAround(text string) (name string, index int) {
	for at, depth := len(text)-1, 0; at >= 0; at-- {
		switch b := text[at]; {
		case b == ')' || b == ']':
			depth++
		case b == ',' && depth == 0:
			index++
		case (b == '(' || b == '[') && depth > 0:
			depth--
		case b == '(':
			return strings.ToLower(text[wordStart(text, at):at]), index
		}
	}
	return "", 0
}

// forArgument returns the words and the sorts that may stand for a parameter.
func forArgument(words []treefile.Entry, p treefile.Param) ([]treefile.Entry, []string) {
	const own = "word"
	var choices []treefile.Entry
	for _, choice := range slices.Concat(p.Choices, p.Words) {
		choices = append(choices, treefile.Entry{Sort: own, Name: choice})
	}
	switch p.Type {
	case "word", "text":
		return choices, []string{own}
	case "query":
		return append(choices, words...), []string{own, "query"}
	case "node":
		return words, sortsFor(bodyKey)
	}
	return append(choices, words...), append([]string{own}, argumentSorts...)
}

// accept returns the text with a word in place of the one being typed, and where the caret goes.
// A word that needs arguments gets its opening bracket.
func (c completion) accept(text string, word treefile.Entry) (string, int) {
	head := text[:c.from] + word.Name
	if len(word.Params) > 0 && !word.Params[0].Optional && !strings.HasPrefix(text[c.to:], "(") {
		head += "("
	}
	return head + text[c.to:], len(head)
}

// caretAfter guesses where the caret is from how a text has changed. ebitenui's field does not tell.
func caretAfter(old, text string) int {
	if strings.HasPrefix(text, old) || len(old) > len(text)+1 { // The latter is typing over a selection, which is mostly of everything.
		return len(text)
	}
	same := 0
	for same < min(len(old), len(text)) && old[len(old)-1-same] == text[len(text)-1-same] {
		same++
	}
	return len(text) - same
}
