package guard

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc"
	"tiptoe/assets"
	"tiptoe/levels"
)

// shippedFolder keeps the names of the game's tree files apart from a level's.
const shippedFolder = "built-in:"

// preludeName is the game's file that every other includes.
const preludeName = "common.tree.yaml"

// Library is a set of tree files and the trees built from them. Other files
// make another library, so snapshots can share one.
type Library struct {
	words        *Vocabulary
	own, shipped []levels.TreeFile
	byFile       map[string]*behaviour
	loaded       []treefile.Loaded
}

// behaviour is a tree file that was built, or that failed to.
type behaviour struct {
	treefile.Loaded
	err error
	// needs is what a guard must be given before it runs the tree.
	needs []func(fact.ID)
	// settings holds each list of a level's values that was checked against the tree.
	settings map[string]treefile.Assignments
	// sources are the files that it was built from.
	sources []source
}

func newLibrary(words *Vocabulary, own, shipped []levels.TreeFile) (*Library, error) {
	l := &Library{words: words, own: own, shipped: shipped, byFile: map[string]*behaviour{}}
	for _, kind := range levels.BuiltInKinds().Guards {
		if err := l.load(shippedFolder, kind.Tree).err; err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Files returns the level's tree files.
func (l *Library) Files() []levels.TreeFile { return l.own }

// IsShipped reports whether a file, as trees and their facts name it, is one of the game's.
func (*Library) IsShipped(file string) bool { return strings.HasPrefix(file, shippedFolder) }

// Loaded returns all the trees built so far. Only read them.
func (l *Library) Loaded() []treefile.Loaded { return l.loaded }

// TreeOf returns the tree file of a guard who is in the match.
func (l *Library) TreeOf(spec *levels.Guard) treefile.Loaded { return l.behaviourOf(spec).Loaded }

// Condition compiles text in the words of a guard's tree file, to be asked from outside the tree.
// file and line say where the text is, for its mistakes.
func (l *Library) Condition(spec *levels.Guard, text, file string, line int) (*tree.Probe, error) {
	b := l.behaviourOf(spec)
	l.words.needs = nil
	probe, err := b.Condition(text, file, line)
	if err == nil && len(l.words.needs) > 0 && len(b.needs) == 0 {
		return nil, &yamldoc.Error{
			File: file, Line: line, Remedy: "ask the same in the tree, or leave it out here",
			Cause: fmt.Sprintf("%q needs a sense that a guard has only if its own tree asks for it", yamldoc.Clip(text)),
		}
	}
	return probe, l.words.names.explain(err)
}

func (l *Library) behaviourOf(spec *levels.Guard) *behaviour {
	if spec.Tree != "" {
		return l.load("", spec.Tree)
	}
	if kind := l.words.Sys.Kinds.Guard(spec.Kind); kind.OwnTree {
		return l.load("", kind.Tree)
	}
	return l.load(shippedFolder, l.words.Sys.Kinds.Guard(spec.Kind).Tree)
}

func (l *Library) load(folder, name string) *behaviour {
	if b := l.byFile[folder+name]; b != nil {
		return b
	}
	b := &behaviour{settings: map[string]treefile.Assignments{}}
	l.byFile[folder+name] = b
	open := b.noting(l.open)
	file, text, err := open(folder, name)
	if b.err = err; err == nil {
		l.words.needs = nil
		b.Loaded, err = l.words.Load(file, text, open)
		b.needs, b.err = l.words.needs, l.words.names.explain(err)
	}
	if b.err == nil {
		l.loaded = append(l.loaded, b.Loaded)
	}
	return b
}

// settingsOf checks the values that the level gives to a guard's facts.
func (l *Library) settingsOf(spec *levels.Guard) (treefile.Assignments, error) {
	b, settings := l.behaviourOf(spec), l.words.Sys.Kinds.Guard(spec.Kind).Settings(spec)
	var key string
	for _, s := range settings {
		key += s.Fact + "\x00" + s.Value + "\x00"
	}
	assignments, checked := b.settings[key]
	if checked {
		return assignments, nil
	}
	given := make([]treefile.Given, len(settings))
	for i, s := range settings {
		given[i] = treefile.Given{Name: s.Fact, Text: s.Value, File: cmp.Or(s.Where, "with")}
	}
	assignments, err := b.With(given, l.loaded...)
	if err != nil {
		return assignments, fmt.Errorf("%w (for the %s at %v)", l.words.names.explain(err), cmp.Or(spec.Name, string(spec.Kind)), spec.At)
	}
	b.settings[key] = assignments
	return assignments, nil
}

// mistakes builds the trees of some guards and checks their values. It returns what is wrong, once each.
func (l *Library) mistakes(guards []levels.Guard) (broken []error) {
	const most = 20
	for i := range guards {
		if err := l.behaviourOf(&guards[i]).err; err != nil && !slices.Contains(broken, err) {
			broken = append(broken, err)
		}
	}
	// One tree may set another's facts, so values are checked once all are built.
	for i, built := 0, len(broken) == 0; built && i < len(guards) && len(broken) < most; i++ {
		// Guards who share a mistake differ only in whom the error names.
		_, err := l.settingsOf(&guards[i])
		if err != nil && !slices.ContainsFunc(broken, func(known error) bool { return errors.Unwrap(known).Error() == errors.Unwrap(err).Error() }) {
			broken = append(broken, err)
		}
	}
	return broken
}

// Check builds the trees of a level's guards, and returns what they replace, what is doubtful and what is wrong.
func (l *Library) Check(guards []levels.Guard) (replacements, warnings []string, broken []error) {
	if broken = l.mistakes(guards); len(broken) > 0 {
		return nil, nil, broken // What a broken tree uses and sends is not known.
	}
	for _, loaded := range l.loaded {
		for _, r := range loaded.Replacements {
			if !slices.Contains(replacements, r.String()) {
				replacements = append(replacements, r.String())
			}
		}
	}
	for _, warning := range treefile.Warnings(l.loaded...) {
		warnings = append(warnings, warning.String())
	}
	return replacements, warnings, nil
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
	if f, found := shippedFile(l.shipped, name); found {
		return f.Name, f.Text, nil
	}
	var known []string
	for _, kind := range levels.BuiltInKinds().Guards {
		known = append(known, kind.Tree)
	}
	return "", nil, fmt.Errorf("there is no tree file %q; put it beside the level, or use one of %s", name, strings.Join(known, ", "))
}

// shippedFile finds one of the game's files: as a replay has it or, if the replay is older than the file, as it is today.
func shippedFile(shipped []levels.TreeFile, name string) (treefile.File, bool) {
	for _, f := range slices.Concat(shipped, assets.Trees()) {
		if strings.EqualFold(f.Name, name) {
			return treefile.File{Name: shippedFolder + f.Name, Text: []byte(f.Text)}, true
		}
	}
	return treefile.File{}, false
}

func shownName(f levels.TreeFile) string { return cmp.Or(f.Path, f.Name) }
