package guard

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/levels"
)

// shippedFolder keeps the names of the game's tree files apart from a level's.
const shippedFolder = "built-in:"

// Library is a set of tree files and the trees built from them. Other files
// make another library, so snapshots can share one.
type Library struct {
	words        *treefile.Registry
	own, shipped []levels.TreeFile
	byKind       map[levels.GuardKind]*tree.Tree
	byName       map[string]*tree.Tree
	loaded       []treefile.Loaded
}

func newLibrary(words *treefile.Registry, kinds levels.Kinds, own, shipped []levels.TreeFile) (*Library, error) {
	l := &Library{words: words, own: own, shipped: shipped, byKind: map[levels.GuardKind]*tree.Tree{}, byName: map[string]*tree.Tree{}}
	for _, t := range kinds.Guards {
		var err error
		if l.byKind[t.Kind], err = l.load(l.open(shippedFolder, t.Tree)); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *Library) treeFor(spec *levels.Guard) (*tree.Tree, error) {
	if spec.Tree == "" {
		return l.byKind[spec.Kind], nil
	}
	if built := l.byName[spec.Tree]; built != nil {
		return built, nil
	}
	built, err := l.load(l.open("", spec.Tree))
	l.byName[spec.Tree] = built
	return built, err
}

func (l *Library) load(file string, text []byte, err error) (*tree.Tree, error) {
	if err != nil {
		return nil, err
	}
	loaded, err := l.words.Load(file, text, l.open)
	l.loaded = append(l.loaded, loaded)
	return loaded.Tree, err
}

// pollingWarnings words what keeps the trees awake, once each.
func (l *Library) pollingWarnings() (warnings []string) {
	told := map[treefile.Polled]bool{}
	for _, loaded := range l.loaded {
		for _, p := range loaded.Polled {
			why := "is polled, so its tree cannot sleep while it is checked; watch a fact instead"
			if p.Loop {
				why = "holds nothing that waits, so it wakes its tree on every tick; add a task or a wait, such as wait(1s)"
			}
			if !told[p] {
				told[p], warnings = true, append(warnings, fmt.Sprintf("%s:%d: %s %s", p.File, p.Line, p.Name, why))
			}
		}
	}
	return warnings
}

// unused words the definitions in the level's own files that none of its trees uses.
func (l *Library) unused() (warnings []string) {
	var all []treefile.Definition
	for _, loaded := range l.loaded {
		all = append(all, loaded.Definitions...)
	}
	excused := map[treefile.Definition]bool{}
	for _, d := range all {
		if d.Used || strings.HasPrefix(d.File, shippedFolder) {
			d.Used = false
			excused[d] = true
		}
	}
	for _, d := range all {
		if !d.Used && !excused[d] {
			excused[d] = true
			warnings = append(warnings, fmt.Sprintf("%s:%d: nothing uses the %s %q; use it or remove it", d.File, d.Line, d.Sort, d.Name))
		}
	}
	return warnings
}

// open finds a file beside the one that names it, or else among the game's.
func (l *Library) open(from, name string) (file string, text []byte, err error) {
	name = strings.ReplaceAll(name, `\`, "/")
	if !strings.HasPrefix(from, shippedFolder) {
		beside := name
		if i := slices.IndexFunc(l.own, func(f levels.TreeFile) bool { return shownName(f) == from }); i >= 0 {
			beside = path.Join(path.Dir(l.own[i].Name), name)
		}
		for _, f := range l.own {
			// A file that includes its own name means the game's file of that name.
			if f.Name == beside && shownName(f) != from {
				return shownName(f), []byte(f.Text), nil
			}
		}
	}
	for _, f := range l.shipped {
		if strings.EqualFold(f.Name, name) {
			return shippedFolder + f.Name, []byte(f.Text), nil
		}
	}
	var names []string
	for _, t := range levels.BuiltInKinds().Guards {
		names = append(names, t.Tree)
	}
	return "", nil, fmt.Errorf("there is no tree file %q; put it beside the level, or use one of %s", name, strings.Join(names, ", "))
}

func shownName(f levels.TreeFile) string { return cmp.Or(f.Path, f.Name) }

// Files returns the level's tree files as they now are.
func (l *Library) Files() []levels.TreeFile { return l.own }

// Check builds the trees that guards name. It warns of what will keep them
// awake and of unused definitions, and returns each tree's mistake.
func (l *Library) Check(guards []levels.Guard) (warnings []string, broken []error) {
	for i := range guards {
		if _, tried := l.byName[guards[i].Tree]; tried {
			continue
		}
		if _, err := l.treeFor(&guards[i]); err != nil {
			broken = append(broken, err)
		}
	}
	if len(broken) > 0 { // What a broken tree uses is not known.
		return l.pollingWarnings(), broken
	}
	return append(l.pollingWarnings(), l.unused()...), nil
}
