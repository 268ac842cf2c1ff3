package treefile

import (
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
)

// asOneText rewrites a call with too many arguments, taking the spare ones for
// the rest of its last parameter, if that is text.
func asOneText(e Entry, arguments []argument) (meant string, ok bool) {
	last := len(e.Params) - 1
	if last < 0 || len(arguments) <= len(e.Params) || e.Params[last].Type != "text" {
		return "", false
	}
	texts := make([]string, len(arguments))
	for i, arg := range arguments {
		if arg.name != "" {
			return "", false
		}
		texts[i] = yamldoc.Clip(arg.text)
	}
	text, quote := strings.Join(texts[last:], ", "), `"`
	if strings.Contains(text, quote) {
		quote = `'`
	}
	return e.Name + "(" + strings.Join(append(texts[:last], quote+text+quote), ", ") + ")", true
}

// checkUnsplit refuses a call at the head of a list that YAML cut up at its commas.
func (c *compiler) checkUnsplit(items []*yamldoc.Node) error {
	first := items[0]
	if first.Quoted || !strings.Contains(first.Text, "(") || strings.Contains(first.Text, ")") {
		return nil
	}
	var parts []string
	for _, item := range items[:min(len(items), maxArguments)] {
		if item.Line != first.Line {
			break
		}
		if parts = append(parts, yamldoc.Clip(item.Text)); strings.HasSuffix(item.Text, ")") {
			quoted := strings.ReplaceAll(c.mended(strings.Join(parts, ", ")), "'", "''")
			return mistake(first.Line, "inside [] YAML splits a call at its commas", fmt.Sprintf("write '%s', with the outer quotes", quoted))
		}
	}
	return nil
}

// mended returns a call as written, or with quotes if its text needs them.
func (c *compiler) mended(written string) string {
	s := scanner{written}
	if use, err := s.call(); err == nil {
		if meant, ok := asOneText(c.registry.nodes.byName[use.name].Entry, use.arguments); ok {
			return meant
		}
	}
	return written
}
