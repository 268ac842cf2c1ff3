package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// Includes lists the files that a tree file includes directly, as written there.
func Includes(file string, text []byte) ([]string, error) {
	doc, err := parseDocument(file, text, survey{})
	if err != nil {
		return nil, err
	}
	var names []string
	for _, item := range itemsOf(doc.Get("include")) {
		names = append(names, item.Text)
	}
	return names, nil
}

// parseDocument reads a file and checks its outline.
func parseDocument(file string, text []byte, seen survey) (*yamldoc.Node, error) {
	doc, err := yamldoc.Parse(file, text)
	if err != nil {
		return nil, err
	}
	if err := seen.check(doc); err != nil {
		return nil, locate(err, file, doc.Line)
	}
	if doc.Kind != yamldoc.Map {
		return nil, locate(mistake(doc.Line, fmt.Sprintf("the file holds %v, not keys", doc.Kind), `put the behaviour under "tree:"`), file, 1)
	}
	for _, pair := range doc.Pairs {
		if err := checkSection(pair); err != nil {
			return nil, locate(err, file, pair.Line)
		}
	}
	return doc, nil
}

func checkSection(pair yamldoc.Pair) error {
	switch key, value := strings.ToLower(pair.Key), pair.Value; key {
	case "tree":
	case "version":
		if value.Text != "1" {
			return mistake(0, fmt.Sprintf("version %q is not one that this build reads", yamldoc.Clip(value.Text)), "write version: 1")
		}
	case "name":
		if value.Kind != yamldoc.Scalar {
			return wrongShape(value, "the tree's name")
		}
	case "include":
		for _, item := range itemsOf(value) {
			if item.Kind != yamldoc.Scalar {
				return wrongShape(item, "a file's name")
			}
		}
	case "subtrees", "conditions", "facts", "queries":
		if value.Kind != yamldoc.Map && value.Kind != yamldoc.Empty {
			return wrongShape(value, "names, each followed by a colon,")
		}
	default:
		if slices.Contains(nodeKeywords(), key) {
			return mistake(0, fmt.Sprintf("%q stands at the top of the file", key), `indent it under "tree:"`)
		}
		return Unknown("key", pair.Key, fileKeys.names())
	}
	return nil
}
