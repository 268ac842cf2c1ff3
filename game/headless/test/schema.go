package test

import (
	"encoding/json"

	"tiptoe/levels"
)

// shape is the part of JSON Schema (draft 7) that describes a test's values.
type shape struct {
	Dialect     string   `json:"$schema,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Type        []string `json:"type,omitempty"`
	Enum        []string `json:"enum,omitempty"`
	Pattern     string   `json:"pattern,omitempty"`
	Minimum     *float64 `json:"minimum,omitempty"`
	Above       *float64 `json:"exclusiveMinimum,omitempty"`
	Maximum     *float64 `json:"maximum,omitempty"`

	Items    *shape `json:"items,omitempty"`
	MinItems int    `json:"minItems,omitempty"`
	MaxItems int    `json:"maxItems,omitempty"`

	Properties    map[string]shape `json:"properties,omitempty"`
	Required      []string         `json:"required,omitempty"`
	Others        *bool            `json:"additionalProperties,omitempty"`
	MinProperties int              `json:"minProperties,omitempty"`
	MaxProperties int              `json:"maxProperties,omitempty"`

	AnyOf       []shape                    `json:"anyOf,omitempty"`
	Definitions map[string]json.RawMessage `json:"definitions,omitempty"`
}

var (
	textShape   = shape{Type: []string{"string"}}
	scalarShape = shape{Type: []string{"string", "number", "boolean"}}
	flagShape   = either(shape{Type: []string{"boolean"}}, wordShape([]string{"yes", "no"}))
	guardShape  = either(textShape, wholeShape(0, levels.MaxGuards-1))
	placeShape  = either(shape{Ref: "#/definitions/tile"}, guardShape)
	levelShape  = either(textShape, shape{Ref: "#/definitions/level"})
	timeShape   = either(
		shape{Type: []string{"string"}, Pattern: `^([0-9.]+ *(ms|s|m|h)? *)+$`},
		shape{Type: []string{"number"}, Minimum: new(0.0), Maximum: new(longestTime.Seconds())},
	)
)

func either(choices ...shape) shape  { return shape{AnyOf: choices} }
func wordShape(words []string) shape { return shape{Enum: words} }

func wholeShape(least, most float64) shape {
	return shape{Type: []string{"integer"}, Minimum: &least, Maximum: &most}
}

func tilesShape(most float64) shape {
	return shape{Type: []string{"number"}, Above: new(0.0), Maximum: &most}
}

func (all keys[T]) shape(required ...string) shape {
	s := shape{Type: []string{"object"}, Properties: map[string]shape{}, Required: required, Others: new(false), MinProperties: 1}
	for _, k := range all {
		k.shape.Description = k.help
		s.Properties[k.name] = k.shape
	}
	return s
}

func stepsShape() shape {
	step := either(stepKeys.shape())
	step.AnyOf[0].MaxProperties = 1
	for _, bare := range bareSteps {
		step.AnyOf = append(step.AnyOf, shape{Enum: []string{bare.name}, Description: bare.help})
	}
	return shape{Type: []string{"array"}, Items: &step, MinItems: 1, MaxItems: mostSteps}
}

// Schema returns a JSON Schema for test files whose levels use the given kinds,
// with which an editor completes and checks them.
func Schema(kinds levels.Kinds) []byte {
	root := fileKeys.shape("steps")
	root.AnyOf = []shape{{Required: []string{"level"}}, {Required: []string{"recording"}}}
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", "Tiptoe behaviour test"
	// The level's definitions move to the root, where its references look for them. No step here can fail on a schema.
	var level map[string]json.RawMessage
	_ = json.Unmarshal(levels.Schema(kinds), &level)
	_ = json.Unmarshal(level["definitions"], &root.Definitions)
	delete(level, "definitions")
	delete(level, "$schema")
	root.Definitions["level"], _ = json.Marshal(level)
	text, _ := json.MarshalIndent(root, "", "  ")
	return append(text, '\n')
}
