package nav

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

// MoveToResult is a [System.MoveTo] to the first item of a query's result: to its
// thing if it is one, and else to its place. Only the tolerance and speed of how count.
func (s *System) MoveToResult(name string, key *query.Key, how Destination) tree.Node {
	return s.MoveTo(name, resultOf(key, how))
}

// GracefulMoveToResult is a [System.MoveToResult] that finishes its trip when the tree wants to move on.
func (s *System) GracefulMoveToResult(name string, key *query.Key, how Destination) tree.Node {
	return s.GracefulMoveTo(name, resultOf(key, how))
}

func resultOf(key *query.Key, how Destination) Goal {
	return func(agent fact.ID) (Destination, bool) {
		item, ok := key.Best(agent)
		return Destination{Place: item.Place, Thing: item.Thing, Tolerance: how.Tolerance, Speed: how.Speed}, ok
	}
}
