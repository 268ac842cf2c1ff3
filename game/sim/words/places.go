package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/guard"
	"tiptoe/levels"
)

// addPlaces adds the words for where the level's things are.
func addPlaces(v *guard.Vocabulary) {
	var kinds []string
	for _, t := range v.Sys.Kinds.Things {
		kinds = append(kinds, string(t.Kind))
	}
	v.Generator("things", "The places of the level's things of a kind, but for those taken.", func(a treefile.Args) (query.Generator, error) {
		kind, around, radius := levels.ThingKind(a.Word("kind")), a.Place("around"), a.Number("radius")
		return query.NewGenerator(a.Label(), func(c *query.Context, dst []query.Item) []query.Item {
			if centre, known := around.Peek(c.Agent); known {
				for _, p := range v.Props.Near(centre.At, radius) {
					if p.Kind == kind {
						dst = append(dst, query.Item{Place: p.Center()})
					}
				}
			}
			return dst
		}), nil
	}, treefile.Word("kind", kinds...), treefile.Place("around").Or("self"), treefile.Number("radius").Between(0, 64).Or("16")).OnlyPoints()
	v.ConditionWith("posted_near", "It was placed within that many tiles of some loot or an exit.", func(a treefile.Args) (tree.Decorator, error) {
		tiles := a.NumberValue("tiles")
		return tree.Watch(a.Label(), func(r fact.Reader) bool {
			v.Sys.Edits.Get(r) // Only an edit moves them.
			reach, known := tiles.Get(r)
			spec, _ := v.Roster.Spec(v.Roster.Number(r.Agent()))
			return known && v.Props.HasGoalNear(spec.At.Center(), reach)
		}), nil
	}, treefile.Number("tiles").Between(0, 256))
	turning := tree.NewKind[geom.Vec](v.Sys.Trees, "turn_by") // Its data is the way to face.
	v.NodeWith("turn_by", "Turns clockwise by some degrees.", func(a treefile.Args) (tree.Node, error) {
		degrees := a.NumberValue("degrees")
		return tree.TaskFrom(turning, func(id fact.ID) (geom.Vec, bool) {
			angle, known := degrees.Peek(id)
			return v.Sys.Poses.Of(id).Facing.Rotate(geom.Heading(angle)).Unit(), known
		}), nil
	}, treefile.Number("degrees").Between(-180, 180))
	v.OnWork(func() {
		for job := range turning.Jobs() {
			if v.Roster.Face(job.Agent, job.Data); job.Elapsed() >= fact.Second/2 {
				job.Succeed()
			}
		}
	})
}
