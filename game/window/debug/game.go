package debug

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/words"
	"tiptoe/levels"
)

// Game returns a match as the overlay's parts see it.
func Game(line *timeline.Timeline) *inspect.Game {
	m := line.Match()
	g := guards{m, line}
	return &inspect.Game{Systems: m.Systems.Systems, Timeline: line, Files: g, Terms: inspect.Terms{
		Agent: "guard", Name: g.name, Spot: g.spot, Stopped: m.Guards.IsDown,
		Kind:          func(id fact.ID) string { return string(g.spec(id).Kind) },
		MessagePrefix: words.MessagePrefix, Hidden: []string{m.Edits.Name()}, IsStock: m.Guards.Library().IsShipped,
	}}
}

// guards implements [inspect.Files].
type guards struct {
	match    *sim.Match
	timeline *timeline.Timeline
}

// spec is zero for what is no guard.
func (g guards) spec(id fact.ID) *levels.Guard {
	spec, _ := g.match.Guards.Spec(g.match.Guards.Number(id))
	return &spec
}

func (g guards) name(thing fact.ID) string {
	if g.match.Roles.Peek(thing) == core.Role(levels.Spot) {
		return g.spot(g.match.Place(thing))
	}
	return g.spec(thing).Name
}

func (g guards) spot(place geom.Vec) string {
	for _, p := range g.match.Props.On(place.Cell()) {
		if p.Kind == levels.Spot && p.Center() == place {
			return p.Name
		}
	}
	return ""
}

func (g guards) AllLoaded() []treefile.Loaded { return g.match.Guards.Library().Loaded() }

func (g guards) LoadedOf(id fact.ID) (treefile.Loaded, bool) {
	return g.match.Guards.Library().TreeOf(g.spec(id)), true
}

func (g guards) Condition(id fact.ID, text string) (*tree.Probe, error) {
	return g.match.Guards.Library().Condition(g.spec(id), text, "", 0)
}

func (g guards) SetFact(id fact.ID, name, text string) error {
	_, err := g.timeline.Edit(sim.SetFact(g.match.Guards.Number(id), name, text))
	return err
}
