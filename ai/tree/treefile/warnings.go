package treefile

import (
	"cmp"
	"fmt"
	"slices"

	"tiptoe/ai/yamldoc"
)

// Warning is something in a file that loads, but is unlikely to be meant.
type Warning struct {
	File          string
	Line          int
	Cause, Remedy string
}

// String reads "file:line: cause; remedy".
func (w Warning) String() string {
	return (&yamldoc.Error{File: w.File, Line: w.Line, Cause: w.Cause, Remedy: w.Remedy}).Error()
}

// Message is a use of a [Param.Sent] or [Param.Heard] argument in a tree.
type Message struct {
	Name, File string
	Line       int
	Sent       bool
}

type messageUse uint8

const (
	sent messageUse = iota + 1
	heard
)

// findings are what is noticed while the tree is compiled.
type findings struct {
	warnings     []Warning
	messages     []Message
	replacements []Replacement
	// run holds the queries that the tree runs, and awaited the places where it asks for a result.
	run     []*namedQuery
	awaited []awaitedResult
}

type awaitedResult struct {
	query *namedQuery
	by    string
	at    site
}

// warn notes a warning, unless it is about a file that the user cannot change.
func (l *loader) warn(at site, cause, remedy string) {
	if !l.checking && !l.game.isStock(at.file) {
		l.warnings = append(l.warnings, Warning{at.file, at.line, cause, remedy})
	}
}

func (l *loader) noteMessage(how messageUse, name string, at site) {
	if how != 0 && name != "" && !l.checking {
		l.messages = append(l.messages, Message{name, at.file, at.line, how == sent})
	}
}

func (l *loader) noteRun(q *namedQuery) {
	if !l.checking && !slices.Contains(l.run, q) {
		l.run = append(l.run, q)
	}
}

// expectRuns notes results that something in the tree, anywhere, must give.
func (l *loader) expectRuns(queries []*namedQuery, by string, at site) {
	for _, q := range queries {
		if q.inFile && !l.checking { // The game may run its own queries.
			l.awaited = append(l.awaited, awaitedResult{q, by, at})
		}
	}
}

func (l *loader) warnOfUnrunQueries() {
	for _, a := range l.awaited {
		if !slices.Contains(l.run, a.query) {
			l.warn(a.at, fmt.Sprintf("%s needs %s, and nothing in the tree runs that", a.by, resultOf(a.query.name)), fmt.Sprintf("add query(%s)", a.query.name))
		}
	}
}

// Warnings lists what is doubtful in a tree that is on its own in its level.
func (l Loaded) Warnings() []Warning { return Warnings(l) }

// Warnings lists what is doubtful in the trees of one level, once each, by file
// and line. A definition that any of them uses is used, and a message that any
// of them sends is sent.
func Warnings(trees ...Loaded) []Warning {
	var all []Warning
	for _, l := range trees {
		if l.loader != nil {
			all = append(all, l.loader.warnings...)
		}
		for _, p := range l.Polled {
			all = append(all, p.warning())
		}
	}
	all = slices.Concat(all, unusedDefinitions(trees), unsentMessages(trees))
	slices.SortFunc(all, func(a, b Warning) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Cause, b.Cause))
	})
	return slices.Compact(all)
}

func (p Polled) warning() Warning {
	if p.Loop {
		return Warning{p.File, p.Line, p.Name + " holds nothing that waits, so it wakes its tree on every tick", "add a task or a wait, such as wait(1s)"}
	}
	return Warning{p.File, p.Line, p.Name + " is polled, so its tree cannot sleep while it is checked", "watch a fact instead"}
}

func unusedDefinitions(trees []Loaded) (warnings []Warning) {
	used := map[Definition]bool{}
	for _, l := range trees {
		for _, d := range l.Definitions {
			excused := d.Used || l.loader.game.isStock(d.File)
			d.Used = false
			used[d] = used[d] || excused
		}
	}
	for d, isUsed := range used {
		if !isUsed {
			warnings = append(warnings, Warning{d.File, d.Line, fmt.Sprintf("nothing uses the %s %q", d.Sort, d.Name), "use it or remove it"})
		}
	}
	return warnings
}

func unsentMessages(trees []Loaded) (warnings []Warning) {
	var names []string
	for _, l := range trees {
		for _, m := range l.Messages {
			if m.Sent {
				names = append(names, m.Name)
			}
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, l := range trees {
		for _, m := range l.Messages {
			game := l.loader.game
			if _, isSent := slices.BinarySearch(names, m.Name); isSent || slices.Contains(game.Sends, m.Name) || game.isStock(m.File) {
				continue
			}
			remedy := "have some tree of the level send it"
			if len(warnings) < maxMistakes {
				if near, ok := nearest(m.Name, slices.Concat(names, game.Sends)); ok {
					remedy = fmt.Sprintf("did you mean %q?", near)
				}
			}
			warnings = append(warnings, Warning{m.File, m.Line, fmt.Sprintf("nobody sends the message %q", yamldoc.Clip(m.Name)), remedy})
		}
	}
	return warnings
}
