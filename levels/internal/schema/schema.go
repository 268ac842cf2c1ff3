// Package schema is the part of JSON Schema (draft 7) that describes level files.
package schema

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"
)

// Schema describes a value. The zero one accepts anything.
type Schema struct {
	Dialect     string   `json:"$schema,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Type        []string `json:"type,omitempty"`
	Const       string   `json:"const,omitempty"`
	Enum        []string `json:"enum,omitempty"`
	Pattern     string   `json:"pattern,omitempty"`
	Minimum     *float32 `json:"minimum,omitempty"`
	Maximum     *float32 `json:"maximum,omitempty"`

	Items    *Schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems int     `json:"maxItems,omitempty"`

	Properties map[string]*Schema `json:"properties,omitempty"`
	Required   []string           `json:"required,omitempty"`
	// Others describes the values of the keys that are not in Properties.
	Others *Others `json:"additionalProperties,omitempty"`

	AnyOf []*Schema `json:"anyOf,omitempty"`
	AllOf []*Schema `json:"allOf,omitempty"`
	If    *Schema   `json:"if,omitempty"`
	Then  *Schema   `json:"then,omitempty"`
	Else  *Schema   `json:"else,omitempty"`

	Definitions map[string]*Schema `json:"definitions,omitempty"`
}

// Help returns a copy with a description.
func (s Schema) Help(text string) *Schema {
	if s.Ref != "" { // Draft 7 ignores whatever stands beside a reference.
		return &Schema{Description: text, AllOf: []*Schema{&s}}
	}
	s.Description = text
	return &s
}

// Requiring returns a copy that needs the keys.
func (s Schema) Requiring(keys ...string) *Schema {
	s.Required = keys
	return &s
}

// Of accepts any value of the JSON types.
func Of(types ...string) *Schema { return &Schema{Type: types} }

// Ref stands for one of the root's definitions.
func Ref(name string) *Schema { return &Schema{Ref: "#/definitions/" + name} }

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
	return &Schema{Type: []string{"number"}, Minimum: &low, Maximum: &high}
}

// Whole accepts a whole number within bounds.
func Whole(low, high float32) *Schema {
	return &Schema{Type: []string{"integer"}, Minimum: &low, Maximum: &high}
}

// Flag accepts the ways to write true and false.
func Flag() *Schema {
	return Either(Of("boolean"), Whole(0, 1), Spelt("true", "false", "yes", "no", "on", "off"))
}

// List accepts a list of items, or nothing.
func List(item *Schema) *Schema { return &Schema{Type: []string{"array", "null"}, Items: item} }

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

// Others is the schema of a map's other keys. Without one there may be none.
type Others struct{ Value *Schema }

// MarshalJSON implements [json.Marshaler].
func (o Others) MarshalJSON() ([]byte, error) {
	if o.Value == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.Value)
}
