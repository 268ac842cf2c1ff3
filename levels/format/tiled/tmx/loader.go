package tmx

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/files"
)

// maxElements bounds the objects, layers, tiles and properties of a map and the files it uses.
const maxElements = 600_000

// pointsPerElement is how many points of a shape count as one element.
const pointsPerElement = 8

var (
	errTooDeep         = fmt.Errorf("nesting is deeper than the limit of %d levels", files.MaxDepth)
	errTooManyElements = errors.New("there are more objects and other elements than the limit of 600,000")
)

// loader holds what is shared by the files of one map.
type loader struct {
	name      string
	files     *files.Reader
	elements  int
	pixels    int64
	unpacker  unpacker
	classes   classes
	tilesets  map[string]*tileset
	templates map[string]*template
	sources   map[sourceKey]*source
}

// decode reads XML or JSON, as the first character tells.
func decode[T any](l *loader, name string, text []byte) (*T, error) {
	into := new(T)
	var line int
	var err error
	switch content := bytes.TrimSpace(text); {
	case len(content) == 0:
		err = errors.New("it is empty")
	case content[0] == '<':
		tokens := newTokens(l, text)
		err = xml.NewTokenDecoder(tokens).Decode(into)
		line = tokens.currentLine()
	default:
		var offset int
		if offset, err = l.measureJSON(text); err == nil {
			err = json.Unmarshal(text, into)
		}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset)
		} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			offset, err = int(wrong.Offset), fmt.Errorf("%q cannot be a JSON %s", strings.ToLower(wrong.Field), wrong.Value)
		}
		line = 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	switch {
	case err == nil:
		return into, nil
	case errors.Is(err, errTooDeep) || errors.Is(err, errTooManyElements):
		return nil, &yamldoc.Error{File: name, Line: line, Cause: err.Error(), Remedy: "simplify the map"}
	case errors.Is(err, io.EOF):
		err = io.ErrUnexpectedEOF
	}
	return nil, &yamldoc.Error{
		File: name, Line: line, Cause: fmt.Sprintf("this is not a file as Tiled writes it: %.200v", err),
		Remedy: "correct it, or save it again from Tiled",
	}
}

// external returns what build makes of the file that another refers to. Each file is read once.
func external[File, T any](l *loader, cache map[string]*T, from, ref string, build func(name string, file *File) (*T, error)) (*T, error) {
	name, err := l.files.Beside(from, ref)
	if err != nil || cache[name] != nil {
		return cache[name], err
	}
	data, err := l.files.Read(name)
	if err != nil {
		return nil, err
	}
	file, err := decode[File](l, name, files.Text(data))
	if err != nil {
		return nil, err
	}
	cache[name], err = build(name, file)
	return cache[name], err
}

// withoutNulls drops the entries that a JSON file gave as null.
func withoutNulls[T any](list []*T) []*T {
	return slices.DeleteFunc(list, func(entry *T) bool { return entry == nil })
}

// wrapAt is errorAt for a failure to read another file, which stays in the chain of errors.
func (l *loader) wrapAt(line int, err error) error {
	return fmt.Errorf("%w%w", l.errorAt(line, ""), err)
}

// errorAt returns an error about a line of the map's own file. The text gives the cause and the remedy.
func (l *loader) errorAt(line int, text string) error {
	return &yamldoc.Error{File: l.name, Line: line, Cause: text}
}
