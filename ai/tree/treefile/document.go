package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// maxFiles is how many files one tree may be made of.
const maxFiles = 64

// Opener finds a file that another includes. It gets the including file and the
// name as written there, and returns the file's own name and its UTF-8 text. It
// must give one file the same name however it is reached.
type Opener func(from, name string) (file string, text []byte, err error)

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
	case "subtrees", "conditions":
		if value.Kind != yamldoc.Map && value.Kind != yamldoc.Empty {
			return wrongShape(value, "names, each followed by a colon,")
		}
	default:
		if slices.Contains(nodeKeywords(), key) {
			return mistake(0, fmt.Sprintf("%q stands at the top of the file", key), `indent it under "tree:"`)
		}
		return unknown("key", pair.Key, []string{"tree", "subtrees", "conditions", "include", "name", "version"})
	}
	return nil
}

// source is a piece of YAML and the file that it is in.
type source struct {
	file string
	*yamldoc.Node
}

// named is a subtree or condition that a file defines.
type named struct {
	source
	nameLine int
	replaces bool // an included one has the same name
}

// library is what a file and its includes define. A later definition replaces
// an earlier one everywhere, and a file comes after those it includes.
type library struct {
	registry             *Registry
	open                 Opener
	reading              map[string]bool // by file; false once it has been read
	seen                 survey
	bytes                int
	root                 source
	subtrees, conditions map[string]named
}

func (l *library) read(file string, text []byte) (*yamldoc.Node, error) {
	doc, err := parseDocument(file, text, l.seen)
	if err != nil {
		return nil, err
	}
	l.reading[file] = true
	asked := map[string]bool{}
	for _, item := range itemsOf(doc.Get("include")) {
		if asked[item.Text] {
			continue
		}
		if asked[item.Text] = true; len(asked) > maxFiles {
			return nil, locate(pastLimit(maxFiles, "files"), file, item.Line)
		}
		if err := l.include(file, item.Text); err != nil {
			return nil, locate(err, file, item.Line)
		}
	}
	l.reading[file] = false
	if root := doc.Get("tree"); root != nil {
		l.root = source{file, root}
	}
	if err := define(l.subtrees, file, doc.Get("subtrees"), l.registry.isNodeWord); err != nil {
		return nil, err
	}
	return doc, define(l.conditions, file, doc.Get("conditions"), l.registry.conditions.has)
}

func (l *library) include(from, name string) error {
	if l.open == nil {
		return mistake(0, "includes are not available here", "copy the subtrees into this file")
	}
	file, text, err := l.open(from, name)
	if err != nil {
		return mistake(0, fmt.Sprintf("cannot include %q: %v", yamldoc.Clip(name), err), "check the name")
	}
	l.bytes += len(text)
	switch underWay, seen := l.reading[file]; {
	case l.bytes > yamldoc.MaxBytes:
		return pastLimit(yamldoc.MaxBytes>>20, "MiB with its includes")
	case underWay:
		return mistake(0, fmt.Sprintf("including %q makes a cycle", yamldoc.Clip(name)), "move what both need to a third file")
	case seen:
		return nil
	case len(l.reading) == maxFiles:
		return pastLimit(maxFiles, "files")
	}
	_, err = l.read(file, text)
	return err
}

func define(into map[string]named, file string, section *yamldoc.Node, taken func(string) bool) error {
	if section == nil {
		return nil
	}
	for _, pair := range section.Pairs {
		name := strings.ToLower(pair.Key)
		if !isName(name) || taken(name) {
			remedy := "write up to 64 letters, digits and underscores"
			if isName(name) {
				remedy = "the game already uses it, so choose another"
			}
			return &yamldoc.Error{File: file, Line: pair.Line, Cause: fmt.Sprintf("the name %q cannot be defined here", yamldoc.Clip(pair.Key)), Remedy: remedy}
		}
		_, replaces := into[name]
		into[name] = named{source{file, pair.Value}, pair.Line, replaces}
	}
	return nil
}
