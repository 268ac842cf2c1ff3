package build

import (
	"fmt"
	"regexp"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/spec"
)

const (
	// maxFacts is the most facts that one "with" may set.
	maxFacts = 256
	// maxFactName is in bytes. YAML cannot read a very long key.
	maxFactName = 200
)

var tileText = regexp.MustCompile(`^\[\s*([^\s,]*)\s*,\s*([^\s,]*)\s*\]$`)

// SetFact adds the fact that v's key names to a "with". Text in brackets must be a tile of the map.
func (b *Builder) SetFact(with *[]spec.Setting, v Value) {
	switch tile := tileText.FindStringSubmatch(v.Text); {
	case v.Key == "" || len(v.Key) > maxFactName:
		b.Log.Fail(v.Line, fmt.Sprintf("%q cannot be the name of a fact", yamldoc.Clip(v.Key)), `name one of the "facts" of the guard's tree`)
		return
	case tile != nil:
		v.Text = b.Cell(v.Line, tile[1], tile[2]).String()
	case v.Found != "" || v.Text == "" || strings.HasPrefix(v.Text, "["):
		v.Expected("a number, true or false, a time, a name, or a tile as [column, row]")
		return
	}
	if *with = (spec.Setting{Fact: v.Key, Value: yamldoc.Name(v.Text), Where: b.Log.Where(v.Line)}).Into(*with); len(*with) > maxFacts {
		b.Log.Fail(v.Line, fmt.Sprintf(`"with" sets more facts than the limit of %d`, maxFacts), "set fewer")
		*with = nil
	}
}
