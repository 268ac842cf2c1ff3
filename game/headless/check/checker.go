package check

import (
	"iter"
	"slices"
	"strings"

	"tiptoe/game/headless/test"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Checker checks levels together with their trees.
type Checker struct {
	// Seed and Guards are as in [levels.Options].
	Seed       uint64
	Guards     int
	Extensions sim.Extensions
	// Strict makes every warning an error.
	Strict bool
}

// Level checks a level and the tree files that it names.
func (c Checker) Level(level *levels.Level) Report {
	r := Run(level)
	c.addTrees(&r, level)
	return r
}

// addTrees adds the problems of a level's trees, each once, and finishes the report.
func (c Checker) addTrees(r *Report, level *levels.Level) {
	first := len(r.Warnings)
	replacements, warnings, broken := sim.CheckTrees(level, c.Extensions...)
	r.Replacements = replacements
	for _, warning := range warnings {
		if !slices.Contains(r.Warnings[first:], warning) {
			r.Warn(warning)
		}
	}
	for _, err := range broken {
		r.failEach(err)
	}
	if r.inTrees = r.Warnings[first:]; c.Strict {
		r.Errors, r.Failed = slices.Clone(r.Warnings), len(r.Warnings) > 0
	}
}

// Files checks levels, tree files and folders of them, and yields a report for each file. A tree
// file that one of the levels uses is part of that level's report. Other tree files come last.
func (c Checker) Files(paths []string) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		b := batch{Checker: c, covered: map[string]bool{}, told: map[string]bool{}}
		levelFiles, treeFiles := findFiles(paths)
		for _, file := range levelFiles {
			if !yield(b.finish(b.level(file), file.path)) {
				return
			}
		}
		for _, file := range withoutIncluded(treeFiles) {
			if !b.covered[absolute(file.path)] && !yield(b.finish(b.tree(file.path), file.path)) {
				return
			}
		}
	}
}

// batch is a check of several files.
type batch struct {
	Checker
	// covered holds the files that the levels so far have used, and told the problems of trees that have been reported.
	covered, told map[string]bool
}

func (b *batch) open(path string) (*levels.Level, error) {
	return levels.Open(path, b.Extensions.LevelOptions(b.Seed, b.Guards))
}

// openBeside loads a level, or that of a test.
func (b *batch) openBeside(path string) (*levels.Level, error) {
	if test.IsTestFile(path) {
		return test.OpenLevel(path, b.Extensions.LevelOptions(b.Seed, levels.OwnGuards))
	}
	return b.open(path)
}

func (b *batch) level(file foundFile) Report {
	if file.err != nil {
		return notLoaded(file.err)
	}
	level, err := b.open(file.path)
	if err != nil && file.maybe {
		r := newReport()
		r.note, r.Skipped = "skipped, as it is no level; name it to see why", true
		return r
	} else if err != nil {
		return notLoaded(err)
	}
	for _, tree := range level.Trees {
		b.covered[absolute(tree.Path)] = true
	}
	return b.Level(level)
}

// tree checks a tree file with the first level or test beside it that uses it, whose names it may need, or else in an empty room.
func (b *batch) tree(path string) Report {
	r := newReport()
	for _, other := range levelsBeside(path) {
		level, err := b.openBeside(other)
		if err == nil && slices.ContainsFunc(level.Trees, func(t levels.TreeFile) bool { return absolute(t.Path) == absolute(path) }) {
			r.note = "a tree file, checked with the trees of " + other
			b.addTrees(&r, level)
			return r
		}
	}
	level, err := levels.OpenTree(path, b.Extensions.LevelOptions(b.Seed, levels.OwnGuards))
	if err != nil {
		return notLoaded(err)
	}
	r.note = "a tree file that no level or test beside it uses, so no spot or guard has a name"
	b.addTrees(&r, level)
	return r
}

func (b *batch) finish(r Report, path string) Report {
	r.File = path
	for _, problem := range r.inTrees {
		if b.told[problem] {
			r.repeats = append(r.repeats, problem)
		}
		b.told[problem] = true
	}
	return r
}

func notLoaded(err error) Report {
	r := newReport()
	r.note = "it does not load"
	r.failEach(err)
	return r
}

// failEach adds the mistakes of an error, which lists them one a line.
func (r *Report) failEach(err error) {
	for mistake := range strings.SplitSeq(err.Error(), "\n") {
		if !slices.Contains(r.Errors, mistake) {
			r.Fail(mistake)
		}
	}
}
