package schema

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// Of accepts any value of the JSON types.
func Of(types ...string) *Schema { return &Schema{Type: types} }

// Ref stands for one of the root's definitions.
func Ref[Name ~string](name Name) *Schema { return &Schema{Ref: "#/definitions/" + string(name)} }

// Either accepts what any of the choices does.
func Either(choices ...*Schema) *Schema { return &Schema{AnyOf: choices} }

// Text accepts any single value, as the loader reads them all as text.
func Text() *Schema { return Of("string", "number", "boolean", "null") }

// Matching accepts text that is all one match of a pattern.
func Matching(pattern string) *Schema {
	return &Schema{Type: []string{"string"}, Pattern: "^(" + pattern + ")$"}
}

// Number accepts a number within bounds.
func Number(low, high float32) *Schema {
	// A float32 such as 0.2 would otherwise be written as 0.20000000298.
	widen := func(bound float32) *float64 {
		wide, _ := strconv.ParseFloat(fmt.Sprint(bound), 64)
		return &wide
	}
	return &Schema{Type: []string{"number"}, Minimum: widen(low), Maximum: widen(high)}
}

// Whole accepts a whole number within bounds.
func Whole(low, high int) *Schema {
	return &Schema{Type: []string{"integer"}, Minimum: new(float64(low)), Maximum: new(float64(high))}
}

// Duration accepts what [tiptoe/ai/yamldoc.Duration] reads.
func Duration(longest time.Duration) *Schema {
	return Either(Number(0, float32(longest.Seconds())), Matching(`([0-9.]+ *([mM]?[sS]|[mMhH])? *)+`))
}

// Enum accepts the words as they are written.
func Enum(words ...string) *Schema { return &Schema{Enum: words} }

// Flag accepts the ways to write true and false.
func Flag() *Schema {
	return Either(Of("boolean"), Whole(0, 1), Spelt("true", "false", "yes", "no", "on", "off"))
}

// List accepts a list of items, or nothing.
func List(item *Schema) *Schema { return &Schema{Type: []string{"array", "null"}, Items: item} }

// Array accepts a list of at least some items.
func Array(item *Schema, least int) *Schema {
	return &Schema{Type: []string{"array"}, Items: item, MinItems: least}
}

// Pair accepts a list of two items.
func Pair(item *Schema) *Schema {
	pair := Array(item, 2)
	pair.MaxItems = new(2)
	return pair
}

// Object accepts a map with no keys but the given ones.
func Object(properties map[string]*Schema) *Schema {
	return &Schema{Type: []string{"object"}, Properties: properties, Others: &Others{}}
}

// Map accepts a map with any keys, or nothing.
func Map(value *Schema) *Schema {
	return &Schema{Type: []string{"object", "null"}, Others: &Others{value}}
}

// Words offers the words for completion, and accepts them and the other spellings as [Spelt] does.
func Words[Word ~string](words []Word, others ...string) *Schema {
	offered := &Schema{}
	for _, word := range words {
		offered.Enum = append(offered.Enum, string(word))
	}
	return Either(offered, Spelt(append(others[:len(others):len(others)], offered.Enum...)...))
}

// Spelt accepts the words in any letter case, with any spaces, hyphens and underscores between the letters.
func Spelt(words ...string) *Schema {
	patterns := make([]string, len(words))
	for i, word := range words {
		var letters []string
		for _, r := range strings.ToLower(word) {
			if upper := unicode.ToUpper(r); upper != r {
				letters = append(letters, "["+string(r)+string(upper)+"]")
			} else if !strings.ContainsRune(" -_", r) {
				letters = append(letters, regexp.QuoteMeta(string(r)))
			}
		}
		patterns[i] = strings.Join(letters, "[ _-]*")
	}
	return Matching(strings.Join(patterns, "|"))
}
