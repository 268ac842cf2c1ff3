// Package schema describes YAML files in JSON Schema (draft 7), with which an editor completes and checks them.
package schema

import "encoding/json"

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
	Minimum     *float64 `json:"minimum,omitempty"`
	Above       *float64 `json:"exclusiveMinimum,omitempty"`
	Maximum     *float64 `json:"maximum,omitempty"`

	Items    *Schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems *int    `json:"maxItems,omitempty"`

	Properties map[string]*Schema `json:"properties,omitempty"`
	Required   []string           `json:"required,omitempty"`
	// Names describes the keys, and Others the values of those that are not in Properties.
	Names   *Schema `json:"propertyNames,omitempty"`
	Others  *Others `json:"additionalProperties,omitempty"`
	MinKeys int     `json:"minProperties,omitempty"`
	MaxKeys int     `json:"maxProperties,omitempty"`

	AnyOf []*Schema `json:"anyOf,omitempty"`
	AllOf []*Schema `json:"allOf,omitempty"`
	If    *Schema   `json:"if,omitempty"`
	Then  *Schema   `json:"then,omitempty"`
	Else  *Schema   `json:"else,omitempty"`

	Definitions map[string]*Schema `json:"definitions,omitempty"`
	Snippets    []Snippet          `json:"defaultSnippets,omitempty"`
}

// Snippet is a completion with blanks, for the YAML language server.
type Snippet struct {
	Label       string `json:"label"`
	Description string `json:"description"`
	Body        string `json:"body"`
}

// JSON returns the schema as a document of its own.
func (s Schema) JSON() []byte {
	s.Dialect = "http://json-schema.org/draft-07/schema#"
	text, _ := json.MarshalIndent(s, "", "  ") // It holds only finite numbers, text and lists.
	return append(text, '\n')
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

// Others is the schema of a map's other keys. Without one there may be none.
type Others struct{ Value *Schema }

// MarshalJSON implements [json.Marshaler].
func (o Others) MarshalJSON() ([]byte, error) {
	if o.Value == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.Value)
}
