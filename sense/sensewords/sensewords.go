// Package sensewords lets the queries of tree files use what an agent has sensed.
package sensewords

import (
	"tiptoe/ai/query"
	"tiptoe/ai/tree/treefile"
	"tiptoe/sense"
)

// Add adds the generator percepts, the test perceives and the anchors
// active_hostiles and remembered_hostiles to a registry. Files can name the
// built-in senses, and any custom ones given here.
func Add(r *treefile.Registry, s *sense.System, custom ...*sense.Sense) {
	senses := append([]*sense.Sense{s.Sight, s.Hearing, s.Touch, s.Shared}, custom...)
	names := make([]string, len(senses))
	for i, one := range senses {
		names[i] = one.Name()
	}
	attitudes := []sense.Attitude{sense.Anyone, sense.Hostile, sense.Friendly, sense.Neutral}
	params := []treefile.Param{
		treefile.Word("sense", names...),
		treefile.Word("who", "anyone", "hostile", "friendly", "neutral").Or("anyone"),
		treefile.Bool("active").Or("no"),
	}
	filter := func(a treefile.Args) sense.Filter {
		return sense.Filter{Who: attitudes[a.Choice("who")], Active: a.Bool("active")}
	}
	r.Generator("percepts", "The things that it knows of by a sense, each where it last sensed it. Active ones are sensed now.",
		func(a treefile.Args) (query.Generator, error) {
			return senses[a.Choice("sense")].Generator(filter(a)), nil
		}, params...)
	r.TestWith("perceives", "It knows of the thing by a sense.",
		func(a treefile.Args) (query.Test, error) { return senses[a.Choice("sense")].Perceives(filter(a)), nil }, params...)
	r.Anchor("active_hostiles", "The hostiles that it senses now.", s.ActiveHostiles())
	r.Anchor("remembered_hostiles", "All the hostiles that it knows of.", s.RememberedHostiles())
}
