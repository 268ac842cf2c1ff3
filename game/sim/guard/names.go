package guard

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

// names resolves what a level calls its spots and guards, as it was loaded. It is a [treefile.Level].
type names struct {
	sys    *core.Systems
	roster *Roster
	props  *prop.Set
	// spots and guards are by name in lower case. A name that guards share has the number -1.
	spots  map[string][]geom.Vec
	guards map[string]int
	// written lists the names as the level spells them.
	written []string
}

func newNames(sys *core.Systems, roster *Roster, props *prop.Set, level *levels.Level) *names {
	n := &names{sys: sys, roster: roster, props: props, spots: map[string][]geom.Vec{}, guards: map[string]int{}}
	for i := range level.Things {
		if thing := &level.Things[i]; thing.Kind == levels.Spot {
			key := strings.ToLower(thing.Name)
			n.spots[key], n.written = append(n.spots[key], thing.At.Center()), append(n.written, thing.Name)
		}
	}
	for number := range level.Guards {
		if name := level.Guards[number].Name; name != "" {
			key := strings.ToLower(name)
			if _, shared := n.guards[key]; shared {
				number = -1
			}
			n.guards[key], n.written = number, append(n.written, name)
		}
	}
	slices.Sort(n.written)
	n.written = slices.Compact(n.written)
	return n
}

// Names implements [treefile.Level].
func (n *names) Names() []string { return n.written }

// Find implements [treefile.Level]. Of several spots with one name, it gives the nearest.
func (n *names) Find(name string) (value.Any, bool) {
	key := strings.ToLower(name)
	switch spots := n.spots[key]; len(spots) {
	case 0:
	case 1:
		return value.Constant(value.Place{At: spots[0]}), true
	default:
		return value.Polled(key, func(id fact.ID) (value.Place, bool) {
			here := n.sys.Place(id)
			return value.Place{At: slices.MinFunc(spots, func(a, b geom.Vec) int { return cmp.Compare(a.DistSq(here), b.DistSq(here)) })}, true
		}), true
	}
	number, named := n.guards[key]
	if !named || number < 0 {
		return nil, false
	}
	return value.Agent(value.Watched(func(r fact.Reader) (fact.ID, bool) {
		n.sys.Edits.Get(r) // Only an edit makes a guard come or go.
		return n.roster.ByNumber(number)
	})), true
}

// spotNames lists the names of spots, in lower case.
func (n *names) spotNames() []string { return slices.Sorted(maps.Keys(n.spots)) }

// groups lets trees claim a spot by its name.
func (n *names) groups() (groups []slotwords.Group) {
	for _, name := range n.spotNames() {
		n.props.SpotOffer(name)
		groups = append(groups, slotwords.Group{Name: name, Slots: func(r fact.Reader) []fact.ID {
			n.sys.Edits.Get(r) // Only an edit makes a spot come or go.
			return n.props.Spots(name)
		}})
	}
	return groups
}

// explain adds to an error that names a guard whose name is shared why that is no use.
func (n *names) explain(err error) error {
	for _, name := range n.written {
		if err != nil && n.guards[strings.ToLower(name)] < 0 && strings.Contains(strings.ToLower(err.Error()), strconv.Quote(strings.ToLower(name))) {
			return fmt.Errorf("%w\nseveral guards are called %s; give each a name of its own", err, name)
		}
	}
	return err
}
