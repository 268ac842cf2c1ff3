// Package slotwords lets tree files find slots and claim them.
package slotwords

import (
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
)

const aClaim = "a claim"

// NeedsClaim says that a word works on the slot that its branch has claimed.
func NeedsClaim(word *treefile.Traits) *treefile.Traits {
	return word.Needs(aClaim, `put it in a branch with "when: claim(...)"`)
}

// GivesClaim says that a condition of the game's own holds a slot for its branch.
func GivesClaim(word *treefile.Traits) *treefile.Traits { return word.Gives(aClaim) }

// Group is slots that a file can claim by a name in lower case, with no query.
type Group struct {
	Name  string
	Slots func(fact.Reader) []fact.ID
}

// Add adds the generator free_slots, the condition claim, the value claimed, the
// anchor claimed_slots and the socket using to a registry. Files name an offer as
// it was named to [slot.System.Offer], with underscores for spaces.
func Add(r *treefile.Registry, s *slot.System, groups ...Group) {
	names := make([]string, len(groups))
	for i, g := range groups {
		names[i] = g.Name
	}
	r.Generator("free_slots", "The slots of an offer within a radius that nobody else holds.", func(a treefile.Args) (query.Generator, error) {
		offer, err := findOffer(s, a.Word("offer"))
		if err != nil {
			return nil, err
		}
		return s.FreeSlots(offer, a.Anchor("around"), a.Number("radius")), nil
	}, treefile.Word("offer"), treefile.Anchor("around").Or("self"), treefile.Number("radius").Between(0, 4096).Or("32"))
	GivesClaim(r.ConditionWith("claim", "What the query found, or a spot of that name, is free. The branch holds it against others.", func(a treefile.Args) (tree.Decorator, error) {
		if name, isGroup := a.OneOf("query"); isGroup {
			return s.ClaimNearest(name, groups[slices.Index(names, name)].Slots), nil
		}
		return s.Claim(a.Query("query")), nil
	}, treefile.Query("query").OfThings().OrOneOf(names...)))
	NeedsClaim(r.Value("claimed", "The slot that it has claimed last.", value.Watched(func(r fact.Reader) (fact.ID, bool) {
		held := s.WatchHeld(r)
		return held, !held.IsZero()
	})))
	r.Anchor("claimed_slots", "All the slots that it holds.", s.Claimed())
	r.Socket(s.Using(), "What the claimed slot says to do.")
}

func findOffer(s *slot.System, name string) (*slot.Offer, error) {
	var names []string
	for _, offer := range s.Offers() {
		names = append(names, strings.ReplaceAll(strings.ToLower(offer.Name()), " ", "_"))
		if names[len(names)-1] == strings.ReplaceAll(name, " ", "_") {
			return offer, nil
		}
	}
	return nil, treefile.Unknown("offer", name, names)
}
