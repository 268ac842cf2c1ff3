package treefile

import (
	"maps"
	"slices"
	"strings"
)

// Entry describes a name.
type Entry struct {
	// Sort is "node", "condition", "query", "socket", "cooldown", "state", "score",
	// "value", "anchor", "generator", "test" or "preference".
	Sort      string
	Name, Doc string
	Params    []Param
}

// Usage shows how the name is written: "look(time: duration = 2s)".
func (e Entry) Usage() string {
	if len(e.Params) == 0 {
		return e.Name
	}
	params := make([]string, len(e.Params))
	for i, p := range e.Params {
		params[i] = p.String()
	}
	return e.Name + "(" + strings.Join(params, ", ") + ")"
}

// table is the names of one sort.
type table[T any] struct {
	sort   string
	byName map[string]*word[T]
}

type word[T any] struct {
	Entry
	traits *Traits
	build  func(Args) (T, error)
	// givesWay lets a game add a word of its own under the name.
	givesWay bool
}

func newTable[T any](sort string) table[T] { return table[T]{sort, map[string]*word[T]{}} }

func fixed[T any](built T) func(Args) (T, error) {
	return func(Args) (T, error) { return built, nil }
}

func (t table[T]) add(name, doc string, build func(Args) (T, error), params ...Param) *Traits {
	name = strings.ToLower(name)
	if !isName(name) || t.has(name) && !t.byName[name].givesWay {
		panic("treefile: the " + t.sort + " name \"" + name + "\" is taken or is not letters, digits and underscores")
	}
	for _, p := range params {
		if err := p.checkDefault(); err != nil {
			panic("treefile: the default of " + name + ": " + err.Error())
		}
	}
	w := &word[T]{Entry: Entry{t.sort, name, doc, slices.Clone(params)}, traits: &Traits{}, build: build}
	t.byName[name] = w
	return w.traits
}

// offer adds a word of the language's unless the game has, or will have, one of that name.
func (t table[T]) offer(name, doc string, build func(Args) (T, error), params ...Param) {
	if !t.has(name) {
		t.add(name, doc, build, params...)
		t.byName[name].givesWay = true
	}
}

// checkDefault checks what can be checked without a file. A default that names a
// place or a thing is looked up when it is used.
func (p Param) checkDefault() (err error) {
	switch {
	case !p.Optional:
	case p.Type == wordParam:
		_, err = p.choice(p.Default)
	case p.Default != "" && slices.Contains([]string{durationParam, numberParam, countParam, boolParam}, p.Type):
		_, err = p.literal(p.Default)
	}
	return err
}

func (t table[T]) has(name string) bool { return t.byName[name] != nil }

func (t table[T]) names() []string { return slices.Sorted(maps.Keys(t.byName)) }

// entry describes a name, and is zero for one that is not there.
func (t table[T]) entry(name string) Entry {
	if w := t.byName[name]; w != nil {
		return w.Entry
	}
	return Entry{}
}

func (t table[T]) entries() []Entry {
	var entries []Entry
	for _, name := range t.names() {
		entries = append(entries, t.entry(name))
	}
	return entries
}
