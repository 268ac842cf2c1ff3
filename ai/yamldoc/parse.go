package yamldoc

import (
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
)

// Limits on a document.
const (
	MaxDepth = 64
	MaxBytes = 64 << 20
)

// Parse reads one YAML document from UTF-8 text. The file's name is only for
// errors, which are of type [*Error]. A byte order mark and any style of line
// ending are accepted. An empty document is an [Empty] node.
func Parse(file string, text []byte) (*Node, error) {
	if len(text) > MaxBytes {
		return nil, &Error{File: file, Cause: "the file is larger than the limit of 64 MiB", Remedy: "make it smaller"}
	}
	source := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(text), "\ufeff"))
	parsed, err := parser.Parse(lexer.Tokenize(source), 0)
	if err != nil {
		return nil, syntaxError(file, err)
	}
	c := converter{file: file, anchors: map[string]anchored{}}
	root := &Node{Line: 1}
	for _, doc := range parsed.Docs {
		if doc.Body == nil {
			continue
		}
		if root.Kind != Empty {
			return nil, c.fail(lineOf(doc.Body), "a second document starts here", "keep one document a file")
		}
		if root, err = c.convert(doc.Body, 0); err != nil {
			return nil, err
		}
	}
	return root, nil
}

func syntaxError(file string, err error) error {
	e := &Error{File: file, Cause: fmt.Sprintf("bad YAML: %v", err), Remedy: "check the indentation, quotes and brackets"}
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		e.Line, e.Cause = syntax.GetToken().Position.Line, "bad YAML: "+syntax.GetMessage()
	}
	return e
}
