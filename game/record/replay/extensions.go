package replay

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"tiptoe/game/sim"
	"tiptoe/levels"
	"tiptoe/world"
)

// Extension is one that the recording program had.
type Extension struct {
	Name   string  `json:"name"`
	Things []Thing `json:"things,omitempty"`
}

// Thing is as much of a kind of thing as it takes to load and draw a level without its extension.
type Thing struct {
	Kind   levels.ThingKind `json:"kind"`
	Symbol byte             `json:"symbol,omitempty"`
	Tile   world.Tile       `json:"tile,omitempty"`
	Keys   []string         `json:"keys,omitempty"`
	Color  [4]uint8         `json:"color"`
}

func describeExtensions(all sim.Extensions) (described []Extension) {
	for _, e := range all {
		d := Extension{Name: e.Name}
		for _, thing := range e.Things {
			t, c := thing.Type, thing.Type.Mark.Color
			d.Things = append(d.Things, Thing{t.Kind, t.Symbol, t.Tile, t.Keys(), [4]uint8{c.R, c.G, c.B, c.A}})
		}
		described = append(described, d)
	}
	return described
}

// standIn has the extension's kinds of thing, without rules or words.
func (e Extension) standIn() sim.Extension {
	standIn := sim.Extension{Name: e.Name}
	for _, t := range e.Things {
		kind := levels.ThingType{
			Kind: t.Kind, Symbol: t.Symbol, Tile: min(t.Tile, world.Cover),
			Mark: levels.Mark{Color: color.RGBA{t.Color[0], t.Color[1], t.Color[2], t.Color[3]}},
		}
		for _, key := range t.Keys {
			kind.Properties = append(kind.Properties, levels.Property{Key: key, Field: levels.TextField})
		}
		standIn.Things = append(standIn.Things, sim.Thing{Type: kind})
	}
	return standIn
}

// extensions picks the recorded ones from a program's, with a stand-in for each that it lacks.
// The others are left out, so that they cannot change the run.
func (h *Header) extensions(available sim.Extensions) (chosen sim.Extensions, missing []string) {
	for _, recorded := range h.Extensions {
		if i := slices.IndexFunc(available, func(e sim.Extension) bool { return e.Name == recorded.Name }); i >= 0 {
			chosen = append(chosen, available[i])
		} else {
			chosen, missing = append(chosen, recorded.standIn()), append(missing, strconv.Quote(recorded.Name))
		}
	}
	return chosen, missing
}

// Lacks says which of the recorded extensions are not among a program's, as a clause. It is empty if none.
func (r *Replay) Lacks(available sim.Extensions) string {
	switch _, missing := r.Header.extensions(available); len(missing) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("it was recorded with the extension %s, which this program lacks", missing[0])
	default:
		return fmt.Sprintf("it was recorded with the extensions %s, which this program lacks", strings.Join(missing, ", "))
	}
}
