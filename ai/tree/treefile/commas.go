package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// asOneText rewrites a call with too many arguments, taking the spare ones for
// the rest of its last parameter, if that is text.
func asOneText(e Entry, arguments []argument) (meant string, ok bool) {
	last := len(e.Params) - 1
	if last < 0 || len(arguments) <= len(e.Params) || e.Params[last].Type != textParam {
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

// entries returns the [joinedItems] of a list.
func (r *Registry) entries(list source) ([]source, error) {
	var entries []source
	for _, item := range joinedItems(list.Node) {
		if item.Count > 1 {
			if err := r.checkJoined(item.Node); err != nil {
				return nil, err
			}
		}
		entries = append(entries, source{list.scope, item.Node})
	}
	return entries, nil
}

// pieces returns the texts of the items that make up the first entry of a list.
func pieces(items []*yamldoc.Node) []string {
	if _, err := parseCall(items[0].Text, site{}); err == nil {
		return []string{items[0].Text}
	}
	var parts []string
	depth := 0
	for _, item := range items[:min(len(items), maxArguments)] {
		if item.Quoted || item.Kind != yamldoc.Scalar {
			break
		}
		parts = append(parts, item.Text)
		if depth += strings.Count(item.Text, "(") - strings.Count(item.Text, ")"); depth <= 0 {
			return parts
		}
	}
	return []string{items[0].Text}
}

// checkJoined refuses a call that YAML cut inside its text, where spaces were lost.
func (r *Registry) checkJoined(joined *yamldoc.Node) error {
	written := joined.Text
	use, err := parseCall(written, site{})
	if err != nil {
		return nil //nolint:nilerr // It is an expression, or its compiler will say what is wrong.
	}
	if meant, ok := asOneText(r.nodes.entry(use.name), use.arguments); ok {
		written = meant
	} else if !slices.ContainsFunc(use.arguments, func(a argument) bool { return a.quoted && strings.Contains(a.text, ",") }) {
		return nil
	}
	if len(written) > 4*maxName {
		written = yamldoc.Clip(written)
	}
	return mistake(joined.Line, "inside [] YAML splits a call at its commas", fmt.Sprintf("write '%s', with the outer quotes", strings.ReplaceAll(written, "'", "''")))
}
