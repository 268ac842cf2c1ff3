package test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

const (
	anyGuard  = "any"
	guardHelp = "a guard's name or number, a kind, a side, or any"
)

// binder gives a test's names their meaning in one match.
type binder struct {
	mistakes
	run *run
	all []actor
}

// actor is a guard of the level.
type actor struct {
	number int
	id     fact.ID
	spec   *levels.Guard
}

// String reads like "Porter (guard 0)".
func (a actor) String() string {
	if a.spec.Name == "" {
		return fmt.Sprint("guard ", a.number)
	}
	return fmt.Sprintf("%s (guard %d)", a.spec.Name, a.number)
}

func actorOf(m *sim.Match, number int) actor {
	id, _ := m.Guards.ByNumber(number)
	spec, _ := m.Guards.Spec(number)
	return actor{number, id, &spec}
}

func (a actor) tree(m *sim.Match) treefile.Loaded { return m.Guards.Library().TreeOf(a.spec) }

// work lists the tasks, acts and subtrees of its tree.
func (a actor) work(m *sim.Match) []string {
	names := a.tree(m).Names
	return slices.Concat(names.Tasks, names.Acts, names.Subtrees)
}

func newBinder(r *run) *binder {
	b := &binder{mistakes: mistakes{file: r.file.path}, run: r}
	for number := range r.match.AllAgents() {
		b.all = append(b.all, actorOf(r.match, number))
	}
	return b
}

func (b *binder) those(wanted func(actor) bool) []actor {
	return slices.DeleteFunc(slices.Clone(b.all), func(a actor) bool { return !wanted(a) })
}

// named returns the guards who have a name or a number.
func (b *binder) named(name string) []actor {
	return b.those(func(a actor) bool { return strings.EqualFold(a.spec.Name, name) || strconv.Itoa(a.number) == name })
}

func (b *binder) guardNames() (names []string) {
	for _, a := range b.all {
		if a.spec.Name != "" {
			names = append(names, a.spec.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// guards returns those whom a word covers. It is a mistake if there are none.
func (b *binder) guards(who reference) []actor {
	if found := b.named(who.name); len(found) > 0 {
		return found
	}
	words, word := b.run.match.Guards.Vocabulary, strings.ToLower(who.name)
	isKind := words.IsKind(word)
	found := b.those(func(a actor) bool { return word == anyGuard || isKind(a.id) })
	switch _, err := strconv.Atoi(word); {
	case len(found) > 0:
	case len(b.all) == 0:
		b.fail(who.line, "the level has no guards", "add one")
	case err == nil:
		b.fail(who.line, "the level has no guard "+word, fmt.Sprintf("its guards are numbered from 0 to %d", len(b.all)-1))
	case slices.Contains(words.KindWords(), word):
		b.fail(who.line, fmt.Sprintf("the level has nobody of the kind or side %q", word), "add one, or name another")
	default:
		present := slices.DeleteFunc(words.KindWords()[1:], func(kind string) bool {
			return !slices.ContainsFunc(b.all, func(a actor) bool { return words.IsKind(kind)(a.id) })
		})
		b.unknown(who.line, "guard", who.name, slices.Concat(b.guardNames(), []string{anyGuard}, present))
	}
	return found
}

// place is some fixed points, or wherever some people are.
type place struct {
	match  *sim.Match
	points []geom.Vec
	people []fact.ID
}

func (b *binder) place(where reference) place {
	m := b.run.match
	p, known := place{match: m}, []string{"player"}
	if where.name == "" {
		if level := m.Origin(); !level.Contains(where.tile) {
			b.fail(where.line, fmt.Sprintf("%v is off the map", where), fmt.Sprintf("its tiles run from [0, 0] to [%d, %d]", level.Width-1, level.Height-1))
		}
		p.points = []geom.Vec{where.tile.Center()}
		return p
	}
	for _, thing := range m.Origin().Things {
		if thing.Kind != levels.Spot {
			continue
		}
		if known = append(known, thing.Name); strings.EqualFold(thing.Name, where.name) {
			p.points = append(p.points, thing.At.Center())
		}
	}
	for _, a := range b.named(where.name) {
		p.people = append(p.people, a.id)
	}
	switch {
	case len(p.points)+len(p.people) > 0:
	case strings.EqualFold(where.name, "player"):
		p.people = []fact.ID{m.Thief.ID}
	default:
		slices.Sort(known)
		b.unknown(where.line, "place", where.name, append(slices.Compact(known), b.guardNames()...))
	}
	return p
}

// without leaves a guard out, as it is always near itself.
func (p place) without(id fact.ID) place {
	if slices.Contains(p.people, id) {
		p.people = slices.DeleteFunc(slices.Clone(p.people), func(other fact.ID) bool { return other == id })
	}
	return p
}

func (p place) empty() bool { return len(p.points)+len(p.people) == 0 }

func (p place) nearest(to geom.Vec) geom.Vec {
	points := slices.Clip(p.points)
	for _, id := range p.people {
		points = append(points, p.match.Place(id))
	}
	return slices.MinFunc(points, func(a, b geom.Vec) int { return cmp.Compare(a.DistSq(to), b.DistSq(to)) })
}

// work returns the name of a task, an act or a subtree that some tree of the level holds.
func (b *binder) work(what reference) string {
	var known []string
	seen := map[*tree.Tree]bool{}
	for _, a := range b.all {
		if loaded := a.tree(b.run.match); !seen[loaded.Tree] {
			seen[loaded.Tree], known = true, append(known, a.work(b.run.match)...)
		}
	}
	slices.Sort(known)
	if known = slices.Compact(known); len(known) > 0 && !holdsName(known, what.name) {
		b.unknown(what.line, "task, act or subtree", what.name, known)
	}
	return what.name
}

func holdsName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// condition compiles text for each guard whose tree has its words. It is a mistake if no guard's has.
func (b *binder) condition(text reference, guards []actor) map[int]*tree.Probe {
	byGuard, byTree := map[int]*tree.Probe{}, map[*tree.Tree]*tree.Probe{}
	var first error
	for _, a := range guards {
		loaded := a.tree(b.run.match)
		probe, tried := byTree[loaded.Tree]
		if !tried {
			var err error
			probe, err = b.run.match.Guards.Library().Condition(a.spec, text.name, b.file, text.line)
			byTree[loaded.Tree], first = probe, cmp.Or(first, err)
		}
		if probe != nil {
			byGuard[a.number] = probe
		}
	}
	if len(byGuard) == 0 && first != nil {
		b.add(first)
	}
	return byGuard
}
