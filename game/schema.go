package game

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"tiptoe/game/headless/test"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// schemas makes the JSON Schema of each sort of file.
var schemas = map[string]func(sim.Extensions) ([]byte, error){
	"level": func(all sim.Extensions) ([]byte, error) { return levels.Schema(all.Kinds()).JSON(), nil },
	"tree":  sim.Extensions.TreeSchema,
	"test":  func(all sim.Extensions) ([]byte, error) { return test.Schema(all.Kinds()), nil },
}

func (f *flags) setSchema(sort string) error {
	if f.schema = strings.ToLower(sort); schemas[f.schema] == nil {
		return errors.New("no such schema; give one of " + strings.Join(slices.Sorted(maps.Keys(schemas)), ", "))
	}
	return nil
}

func (f *flags) printSchema(stdout io.Writer) error {
	schema, err := schemas[f.schema](f.extensions)
	if err == nil {
		_, err = io.WriteString(stdout, strings.TrimSpace(string(schema))+"\n")
	}
	return err
}
