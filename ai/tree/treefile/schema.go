package treefile

import (
	"encoding/json"
	"maps"
	"slices"
)

// schema is the part of JSON Schema (draft 7) that tree files need.
type schema struct {
	Schema      string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *float32           `json:"minimum,omitempty"`
	Maximum     *float32           `json:"maximum,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	AllOf       []*schema          `json:"allOf,omitempty"`
	Not         *schema            `json:"not,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    *int               `json:"maxItems,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Names       *schema            `json:"propertyNames,omitempty"`
	Additional  *schema            `json:"additionalProperties,omitempty"`
	MinKeys     int                `json:"minProperties,omitempty"`
	MaxKeys     int                `json:"maxProperties,omitempty"`
	Definitions map[shape]*schema  `json:"definitions,omitempty"`
	// Snippets are completions, for the YAML language server.
	Snippets []snippet `json:"defaultSnippets,omitempty"`
}

type snippet struct {
	Label       string `json:"label"`
	Description string `json:"description"`
	Body        string `json:"body"`
}

// Schema returns a JSON Schema for the tree files of this registry, with which an
// editor completes keys and words, describes them, and checks a file's outline.
// What depends on other files, such as whether a name is defined, is left to [Registry.Load].
func (r *Registry) Schema() []byte {
	file := object(fileKeys)
	file.Schema, file.Title = "http://json-schema.org/draft-07/schema#", "Tree file"
	file.Definitions = plainShapes()
	maps.Copy(file.Definitions, r.behaviourShapes())
	maps.Copy(file.Definitions, r.definitionShapes())
	text, _ := json.MarshalIndent(file, "", " ") // It holds only finite numbers, text and lists.
	return append(text, '\n')
}

func ofType(types ...string) *schema { return &schema{Type: types} }

func ref(to shape) *schema { return &schema{Ref: "#/definitions/" + string(to)} }

func either(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func textLike(pattern string) *schema { return &schema{Type: []string{"string"}, Pattern: pattern} }

func listOf(item *schema) *schema { return &schema{Type: []string{"array"}, Items: item} }

func oneOrMore(item *schema) *schema { return either(item, listOf(item)) }

func described(doc string, s *schema) *schema { return &schema{Description: doc, AllOf: []*schema{s}} }

// object is a map with no keys but these.
func object(ks keys) *schema {
	s := &schema{Type: []string{"object"}, Properties: map[string]*schema{}, Additional: &schema{Not: &schema{}}}
	for _, k := range ks {
		s.Properties[k.name] = described(k.doc, ref(k.takes))
	}
	return s
}

func plainShapes() map[shape]*schema {
	const name = `[A-Za-z_].*`
	zero, one := float32(0), float32(1)
	tile := listOf(ofType("number"))
	tile.MinItems, tile.MaxItems = 2, new(2)
	return map[shape]*schema{
		"scalar":      ofType("string", "number", "boolean"),
		"plain":       either(ref("scalar"), tile),
		"files":       either(oneOrMore(ofType("string")), ofType("null")),
		"version":     either(&schema{Type: []string{"integer"}, Minimum: &one, Maximum: &one}, &schema{Enum: []string{"1"}}),
		"flag":        either(ofType("boolean"), &schema{Enum: []string{"true", "false", "yes", "no"}}),
		"pick":        either(&schema{Enum: []string{"best", "all", "top 25%"}}, textLike(pickPattern.String())),
		countParam:    either(&schema{Type: []string{"integer"}, Minimum: &zero}, textLike(`^([0-9]+|`+name+`)$`)),
		numberParam:   ofType("number", "string"),
		durationParam: either(&schema{Type: []string{"integer"}, Minimum: &zero, Maximum: &zero}, textLike(`^(0|[0-9.].*[A-Za-z]|`+name+`)$`)),
	}
}

func (r *Registry) definitionShapes() map[shape]*schema {
	const name, head = `^\w{1,64}$`, `^\w{1,64} *(\(.*\))?$`
	section := func(names string, each *schema) *schema {
		return &schema{Type: []string{"object", "null"}, Names: textLike(names), Additional: each}
	}
	declaration, recipe := object(factKeys), object(queryKeys)
	declaration.AnyOf, recipe.Required = []*schema{{Required: []string{"type"}}, {Required: []string{"value"}}}, []string{"from"}
	return map[shape]*schema{
		"subtrees":    section(head, ref("node")),
		"conditions":  section(head, ref("condition")),
		"facts":       section(name, either(ref("plain"), declaration)),
		"queries":     section(name, recipe),
		"type":        {Enum: r.game.typeNames()},
		"generators":  oneOrMore(either(ref("plain"), completing(r.generators.entries(), r.anchors.entries()))),
		"tests":       oneOrMore(completing(r.tests.entries())),
		"preferences": oneOrMore(completing(r.preferences.entries(), r.tests.entries())),
	}
}

func (r *Registry) behaviourShapes() map[shape]*schema {
	logic := keys{{"and", "All of them hold.", "condition"}, {"or", "One of them holds.", "condition"}, {"not", "It does not hold.", "condition"}}
	condition, state := calls(logic, r.conditions.entries()), calls(nil, r.states.entries())
	condition.MaxKeys, state.MaxKeys = 1, 1
	conditions := listOf(ref("condition"))
	conditions.MinItems = 1
	return map[shape]*schema{
		"node":      either(completing(r.nodes.entries()), listOf(ref("node")), calls(slices.Concat(bodyKeys, modifierKeys), r.nodes.entries())),
		"condition": either(completing(r.conditions.entries(), r.values.entries()), ofType("boolean"), conditions, condition),
		"states":    oneOrMore(either(completing(r.states.entries()), state)),
		"score":     either(ofType("number"), completing(r.scores.entries(), r.values.entries()), calls(nil, r.scores.entries())),
		"arguments": either(ofType("null"), oneOrMore(ref("plain")), &schema{Type: []string{"object"}, Additional: ref("plain")}),
	}
}
