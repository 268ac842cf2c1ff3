package treefile

import (
	"fmt"
	"maps"

	"tiptoe/ai/yamldoc"
)

// maxFiles is how many files one tree may be made of.
const maxFiles = 64

// Opener finds a file that another includes. It gets the including file and the
// name as written there, and returns the file's own name and its UTF-8 text. It
// must give one file the same name however it is reached.
type Opener func(from, name string) (file string, text []byte, err error)

// library is a file and its includes. A file is read after those it includes.
type library struct {
	definitions
	open    Opener
	reading map[string]bool // by file; false once it has been read
	texts   map[string][]byte
	seen    survey
	bytes   int
	root    source
}

// readLibrary reads the game's prelude and then a file, whose YAML it returns too.
func readLibrary(game *Game, file string, text []byte, open Opener) (*library, *yamldoc.Node, error) {
	l := &library{definitions: newDefinitions(game), open: open, bytes: len(text), seen: survey{}, reading: map[string]bool{}, texts: map[string][]byte{}}
	if prelude := game.Prelude; prelude.Text != nil && prelude.Name != file {
		if _, err := l.read(prelude.Name, prelude.Text); err != nil {
			return nil, nil, err
		}
		l.root, l.includes[""] = source{}, l.includes[prelude.Name]
	}
	doc, err := l.read(file, text)
	if err == nil && l.root.Node == nil {
		err = &yamldoc.Error{File: file, Line: doc.Line, Cause: "the file has no tree", Remedy: `add a "tree:" key, or include a file that has one`}
	}
	return l, doc, err
}

func (l *library) read(file string, text []byte) (*yamldoc.Node, error) {
	doc, err := parseDocument(file, text, l.seen)
	if err != nil {
		return nil, err
	}
	l.reading[file], l.includes[file], l.texts[file] = true, map[string]bool{file: true}, text
	maps.Copy(l.includes[file], l.includes[""])
	asked := map[string]bool{}
	for _, item := range itemsOf(doc.Get("include")) {
		if asked[item.Text] {
			continue
		}
		if asked[item.Text] = true; len(asked) > maxFiles {
			return nil, locate(pastLimit(maxFiles, "files"), file, item.Line)
		}
		included, err := l.include(file, item.Text)
		if err != nil {
			return nil, locate(err, file, item.Line)
		}
		maps.Copy(l.includes[file], l.includes[included])
	}
	l.reading[file] = false
	if root := doc.Get("tree"); root != nil {
		l.root = source{fileScope(file), root}
	}
	return doc, l.defineAll(file, doc)
}

func (l *library) include(from, name string) (file string, err error) {
	if l.open == nil {
		return "", mistake(0, "includes are not available here", "copy the subtrees into this file")
	}
	file, text, err := l.open(from, name)
	if err != nil {
		return "", mistake(0, fmt.Sprintf("cannot include %q: %v", yamldoc.Clip(name), err), "check the name")
	}
	l.bytes += len(text)
	switch underWay, seen := l.reading[file]; {
	case l.bytes > yamldoc.MaxBytes:
		return "", pastLimit(yamldoc.MaxBytes>>20, "MiB with its includes")
	case underWay:
		return "", mistake(0, fmt.Sprintf("including %q makes a cycle", yamldoc.Clip(name)), "move what both need to a third file")
	case seen:
		return file, nil
	case len(l.reading) == maxFiles:
		return "", pastLimit(maxFiles, "files")
	}
	_, err = l.read(file, text)
	return file, err
}
