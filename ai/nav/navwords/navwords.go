// Package navwords gives tree files the query tests of package nav.
package navwords

import (
	"tiptoe/ai/nav"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/treefile"
)

// Add adds the tests path_distance, reachable and unclaimed to a registry.
func Add(r *treefile.Registry, s *nav.System) {
	r.TestWith("path_distance", "The tiles to walk from a place. Beyond the limit, or a filter's upper bound, there is no answer.",
		func(a treefile.Args) (query.Test, error) {
			return s.PathDistance(a.Anchor("from"), a.Number("limit")), nil
		},
		treefile.Anchor("from").Or("self"), treefile.Number("limit").Between(0, 4096).Or("32").FromBound())
	r.Test("reachable", "It has a way there.", s.Reachable())
	r.Test("unclaimed", "Nobody else is bound for that tile, or has arrived there.", s.Unclaimed())
}
