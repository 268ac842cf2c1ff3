package native

import (
	"slices"

	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

// Schema returns the JSON Schema of a level or a kinds file that may use the given kinds.
func Schema(kinds spec.Kinds) *schema.Schema {
	root, known := levelKeys.shape(), guardKindsShape(kinds)
	root.Title = "Tiptoe level or kinds file"
	// Only a file with kinds of its own can do without a map, or name a kind that is not known here.
	root.If = new(schema.Schema).Requiring("kinds")
	root.Else = keyIs("guards", &schema.Schema{Items: keyIs("kind", schema.Ref("knownGuardKind"))}).Requiring("map")
	guard := guardKeys.shape()
	guard.AnyOf = []*schema.Schema{{Required: []string{"at"}}, {Required: []string{"patrol"}}}
	kind := kindKeys.shape()
	kind.Type = append(kind.Type, "null")
	root.Definitions = map[string]*schema.Schema{
		"tile":           schema.Pair(schema.Whole(0, files.MaxSide-1)).Help("A tile as [column, row]."),
		"facing":         build.FacingShape.Help("A compass direction, or degrees clockwise from east."),
		"with":           schema.Map(schema.Either(schema.Of("string", "number", "boolean"), tileShape)),
		"knownGuardKind": known,
		"guardKind":      schema.Either(schema.Ref("knownGuardKind"), schema.Of("string")),
		"kind":           kind,
		"symbol":         symbolShape(kinds),
		"guard":          entryShape(guard, "crowd", "One guard a line: any keys in braces, then points such as 6,1 9,3+2s."),
		"thing":          entryShape(thingShape(slices.Concat(kinds.Things, build.TileWords)), "batch", "One sort of thing a line: its keys in braces, then tiles such as 6,1 9,3."),
	}
	return root
}

// keyIs says what one key of a map holds, and nothing of the others.
func keyIs(key string, value *schema.Schema) *schema.Schema {
	return &schema.Schema{Properties: map[string]*schema.Schema{key: value}}
}

// entryShape accepts one entry of a list, or a block of rows. Editors complete the keys of both.
func entryShape(one *schema.Schema, blockKey, help string) *schema.Schema {
	return schema.Either(one, schema.Object(map[string]*schema.Schema{blockKey: schema.Of("string").Help(help)}).Requiring(blockKey))
}

// word offers a kind's word with its help, and accepts its other spellings.
func word(kind, help string, spellings []string) []*schema.Schema {
	return []*schema.Schema{{Const: kind, Description: help}, schema.Spelt(append(slices.Clip(spellings), kind)...)}
}

func guardKindsShape(kinds spec.Kinds) *schema.Schema {
	var choices []*schema.Schema
	for _, t := range kinds.Guards {
		choices = append(choices, word(string(t.Kind), t.Help, t.Spellings)...)
	}
	return schema.Either(choices...)
}

// thingShape lets the kind decide which other keys a thing has.
func thingShape(types []spec.ThingType) *schema.Schema {
	thing, kindWords := schema.Of("object").Requiring("at", "kind"), schema.Either()
	for _, t := range types {
		own := schema.Object(map[string]*schema.Schema{"at": {}, "kind": {}})
		for _, p := range t.Properties {
			if own.Properties[p.Key] = propertyShape(p).Help(p.Help); p.Required {
				own.Required = append(own.Required, p.Key)
			}
		}
		words := word(string(t.Kind), t.Help, t.Spellings)
		kindWords.AnyOf = append(kindWords.AnyOf, words...)
		thing.AllOf = append(thing.AllOf, &schema.Schema{If: keyIs("kind", words[1]).Requiring("kind"), Then: own})
	}
	thing.Properties = map[string]*schema.Schema{"at": tileShape, "kind": kindWords.Help("What it is.")}
	return thing
}

func propertyShape(p spec.Property) *schema.Schema {
	switch p.Field {
	case spec.RadiusField:
		return schema.Number(p.Min, p.Max)
	case spec.ValueField:
		return schema.Whole(int(p.Min), int(p.Max))
	case spec.OpenField, spec.OptionalField:
		return schema.Flag()
	case spec.FacingField:
		return facingShape
	}
	return schema.Text()
}
