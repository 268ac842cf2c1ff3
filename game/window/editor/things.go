package editor

import (
	"fmt"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// AddThing puts a thing of any kind on a tile. Text is for the kind's name or text, and facing
// for its facing, if it has them. Its other properties keep their defaults.
func (e *Editor) AddThing(kind *levels.ThingType, at geom.Cell, text string, facing float32) error {
	thing, text := kind.New(at), strings.TrimSpace(text)
	if kind.Has(levels.FacingField) {
		thing.Facing = facing
	}
	switch p, found := textProperty(kind); {
	case found && text == "" && p.Required:
		return fmt.Errorf("type the %s's %s first", kind.Kind.Label(), p.Key)
	case !found || text == "":
	case p.Field == levels.TextField:
		thing.Text = text
	default:
		thing.Name = e.spelling(text)
	}
	return e.Do(sim.AddThing(thing))
}

// spelling returns a name as the level already spells it, since letter case does not matter in a file.
func (e *Editor) spelling(name string) string {
	for _, thing := range e.Level().Things {
		if strings.EqualFold(thing.Name, name) {
			return thing.Name
		}
	}
	return name
}

// textProperty returns the first of a kind's properties that is a name or a text.
func textProperty(kind *levels.ThingType) (p levels.Property, found bool) {
	for _, p := range kind.Properties {
		if p.Field == levels.NameField || p.Field == levels.TextField {
			return p, true
		}
	}
	return p, false
}
