package test

import (
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels"
)

var (
	textShape   = schema.Of("string")
	scalarShape = schema.Of("string", "number", "boolean")
	flagShape   = schema.Either(schema.Of("boolean"), schema.Enum("yes", "no"))
	guardShape  = schema.Either(textShape, schema.Whole(0, levels.MaxGuards-1))
	placeShape  = schema.Either(schema.Ref("tile"), guardShape)
	levelShape  = schema.Either(textShape, schema.Ref("level"))
	timeShape   = schema.Duration(longestTime)
)

func tilesShape(most float64) *schema.Schema {
	return &schema.Schema{Type: []string{"number"}, Above: new(0.0), Maximum: &most}
}

func (all keys[T]) shape(required ...string) *schema.Schema {
	s := schema.Object(map[string]*schema.Schema{}).Requiring(required...)
	s.MinKeys = 1
	for _, k := range all {
		s.Properties[k.name] = k.shape.Help(k.help)
	}
	return s
}

func stepsShape() *schema.Schema {
	step := schema.Either(stepKeys.shape())
	step.AnyOf[0].MaxKeys = 1
	for _, bare := range bareSteps {
		step.AnyOf = append(step.AnyOf, schema.Enum(bare.name).Help(bare.help))
	}
	steps := schema.Array(step, 1)
	steps.MaxItems = new(mostSteps)
	return steps
}

// Schema returns a JSON Schema for test files whose levels use the given kinds,
// with which an editor completes and checks them.
func Schema(kinds levels.Kinds) []byte {
	root, level := fileKeys.shape("steps"), levels.Schema(kinds)
	root.Title = "Tiptoe behaviour test"
	root.AnyOf = []*schema.Schema{{Required: []string{"level"}}, {Required: []string{"recording"}}}
	// The level's definitions move to the root, where its references look for them.
	root.Definitions, level.Definitions = level.Definitions, nil
	root.Definitions["level"] = level
	return root.JSON()
}
