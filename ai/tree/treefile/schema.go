package treefile

import (
	"maps"
	"slices"

	"tiptoe/ai/yamldoc/schema"
)

// Schema returns a JSON Schema for the tree files of this registry, with which an
// editor completes keys and words, describes them, and checks a file's outline.
// What depends on other files, such as whether a name is defined, is left to [Registry.Load].
func (r *Registry) Schema() []byte {
	file := object(fileKeys)
	file.Title = "Tree file"
	file.Definitions = plainShapes()
	maps.Copy(file.Definitions, r.behaviourShapes())
	maps.Copy(file.Definitions, r.definitionShapes())
	return file.JSON()
}

// shapes are a schema's definitions.
type shapes = map[string]*schema.Schema

func oneOrMore(item *schema.Schema) *schema.Schema { return schema.Either(item, schema.Array(item, 0)) }

// object is a map with no keys but these.
func object(ks keys) *schema.Schema {
	s := schema.Object(shapes{})
	for _, k := range ks {
		s.Properties[k.name] = schema.Ref(k.takes).Help(k.doc)
	}
	return s
}

func plainShapes() shapes {
	const name = `[A-Za-z_].*`
	return shapes{
		"scalar":      schema.Of("string", "number", "boolean"),
		"plain":       schema.Either(schema.Ref("scalar"), schema.Pair(schema.Of("number"))),
		"files":       schema.Either(oneOrMore(schema.Of("string")), schema.Of("null")),
		"version":     schema.Either(schema.Whole(1, 1), schema.Enum("1")),
		"flag":        schema.Either(schema.Of("boolean"), schema.Enum("true", "false", "yes", "no")),
		"pick":        schema.Either(schema.Enum("best", "all", "top 25%"), schema.Matching(pickPattern.String())),
		countParam:    schema.Either(&schema.Schema{Type: []string{"integer"}, Minimum: new(0.0)}, schema.Matching(`[0-9]+|`+name)),
		numberParam:   schema.Of("number", "string"),
		durationParam: schema.Either(schema.Whole(0, 0), schema.Matching(`0|[0-9.].*[A-Za-z]|`+name)),
	}
}

func (r *Registry) definitionShapes() shapes {
	const name, head = `\w{1,64}`, `\w{1,64} *(\(.*\))?`
	section := func(names string, each *schema.Schema) *schema.Schema {
		s := schema.Map(each)
		s.Names = schema.Matching(names)
		return s
	}
	declaration, recipe := object(factKeys), object(queryKeys)
	declaration.AnyOf, recipe.Required = []*schema.Schema{{Required: []string{"type"}}, {Required: []string{"value"}}}, []string{"from"}
	return shapes{
		"subtrees":    section(head, schema.Ref("node")),
		"conditions":  section(head, schema.Ref("condition")),
		"facts":       section(name, schema.Either(schema.Ref("plain"), declaration)),
		"queries":     section(name, recipe),
		"type":        schema.Enum(r.game.typeNames()...),
		"generators":  oneOrMore(schema.Either(schema.Ref("plain"), completing(r.generators.entries(), r.anchors.entries()))),
		"tests":       oneOrMore(completing(r.tests.entries())),
		"preferences": oneOrMore(completing(r.preferences.entries(), r.tests.entries())),
	}
}

func (r *Registry) behaviourShapes() shapes {
	logic := keys{{"and", "All of them hold.", "condition"}, {"or", "One of them holds.", "condition"}, {"not", "It does not hold.", "condition"}}
	condition, state := calls(logic, r.conditions.entries()), calls(nil, r.states.entries())
	condition.MaxKeys, state.MaxKeys = 1, 1
	return shapes{
		"node":      schema.Either(completing(r.nodes.entries()), schema.Array(schema.Ref("node"), 0), calls(slices.Concat(bodyKeys, modifierKeys), r.nodes.entries())),
		"condition": schema.Either(completing(r.conditions.entries(), r.values.entries()), schema.Of("boolean"), schema.Array(schema.Ref("condition"), 1), condition),
		"states":    oneOrMore(schema.Either(completing(r.states.entries()), state)),
		"score":     schema.Either(schema.Of("number"), completing(r.scores.entries(), r.values.entries()), calls(nil, r.scores.entries())),
		"arguments": schema.Either(oneOrMore(schema.Ref("plain")), schema.Map(schema.Ref("plain"))),
	}
}
