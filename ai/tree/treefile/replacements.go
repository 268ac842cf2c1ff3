package treefile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Replacement is a definition that an included file uses in place of an earlier one of that name. That
// is how a file changes what it includes, but a name that was chosen by chance does it too.
type Replacement struct {
	// Sort, Name, File and Line are as in a [Definition].
	Sort, Name, File string
	Line             int
	// OldFile and OldLine say where the earlier one is.
	OldFile string
	OldLine int
	// Users names the included definitions that now use it, in order. The root is called "the tree".
	Users []string
	// AlsoOwn says that the replacing files use it themselves, as they would a definition of their own.
	AlsoOwn bool
}

// Effect says what is replaced, and for whom.
func (r Replacement) Effect() string {
	const most = 4
	users := strings.Join(r.Users[:min(len(r.Users), most)], ", ")
	if len(r.Users) > most {
		users += fmt.Sprintf(" and %d more", len(r.Users)-most)
	}
	text := fmt.Sprintf("the %s %q replaces that of %s:%d, in %s", r.Sort, r.Name, r.OldFile, r.OldLine, users)
	if r.AlsoOwn {
		text += "; rename it if it is only for your own nodes"
	}
	return text
}

// String reads "file:line: effect".
func (r Replacement) String() string { return fmt.Sprintf("%s:%d: %s", r.File, r.Line, r.Effect()) }

// user is a place that refers to a definition: the file whose names it sees, and the definition that it is in, if any.
type user struct {
	view   string
	within *definition
}

func (u user) name() string {
	if u.within == nil {
		return "the tree"
	}
	return u.within.name
}

// useIn notes that something in a scope refers to the definition.
func (d *definition) useIn(in *scope) {
	if d.used = true; d.earlier != nil && in.view != "" {
		if d.users == nil {
			d.users = map[user]bool{}
		}
		d.users[user{in.view, in.within}] = true
	}
}

// findReplacements lists those of the uses so far, by file and line. The game's own files have none.
func (ds *definitions) findReplacements() (all []Replacement) {
	for _, d := range ds.all {
		if d.earlier == nil || ds.game.isStock(d.file) {
			continue
		}
		r := Replacement{Sort: d.sort, Name: d.name, File: d.file, Line: d.nameLine, OldFile: d.earlier.file, OldLine: d.earlier.nameLine}
		users := map[string]bool{}
		for u := range d.users {
			if ds.includes[u.view][d.file] {
				r.AlsoOwn = true
			} else if ds.seesEarlier(u.view, d) {
				users[u.name()] = true
			}
		}
		if r.Users = slices.Sorted(maps.Keys(users)); len(users) > 0 {
			all = append(all, r)
		}
	}
	slices.SortStableFunc(all, func(a, b Replacement) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	return all
}

// seesEarlier reports whether a file includes an earlier definition of the same name as d.
func (ds *definitions) seesEarlier(file string, d *definition) bool {
	return d.earlier != nil && (ds.includes[file][d.earlier.file] || ds.seesEarlier(file, d.earlier))
}
