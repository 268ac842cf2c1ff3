package test

import (
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/game/record/replay"
	"tiptoe/levels"
)

// file is a test as it is written.
type file struct {
	path         string
	level        value
	seeds        int
	invulnerable bool
	steps        []step
	// recording is nil unless the test plays one.
	recording *replay.Replay
}

var fileKeys = keys[file]{
	{"version", "The version of the format.", schema.Whole(1, 1), func(_ *file, v value) { v.whole(1, 1) }},
	{"level", "A level file beside this one, a built-in level's name, or a level's own keys.", levelShape, func(f *file, v value) {
		if f.level = v; v.Kind != yamldoc.Map {
			v.text("a level file, a built-in level's name, or a level's own keys")
		}
	}},
	{"recording", "A replay file beside this one, or its text. It gives the seed, the input for \"play\" and, unless there is one, the level.", textShape, (*file).readRecording},
	{"seeds", "How many seeds to run. All must pass.", schema.Whole(1, MostSeeds), func(f *file, v value) { f.seeds = v.whole(1, MostSeeds) }},
	{"invulnerable", "Hits cost the player no health.", flagShape, func(f *file, v value) { f.invulnerable = v.flag() }},
	{"steps", "What happens and what is expected, in order.", stepsShape(), (*file).readSteps},
}

// load reads a test file. The error lists every mistake that can be found without the level.
func load(path string) (*file, error) {
	text, err := levels.ReadText(path)
	if err != nil {
		return nil, err
	}
	return parse(path, text)
}

func parse(path string, text []byte) (*file, error) {
	root, err := yamldoc.Parse(path, text)
	if err != nil {
		return nil, err
	}
	f, found := &file{path: path, seeds: 1}, &mistakes{file: path}
	if root.Get("level") == nil && root.Get("steps") == nil {
		found.fail(1, "this is not a behaviour test", `a test has the keys "level" and "steps"`)
		return nil, found.joined()
	}
	fileKeys.read(f, value{Node: root, mistakes: found}, "key")
	switch {
	case len(found.found) > 0:
	case f.recording == nil && root.Get("level") == nil:
		found.fail(root.Line, `the test has no "level"`, "add it")
	case root.Get("steps") == nil:
		found.fail(root.Line, `the test has no "steps"`, "add it")
	case f.recording != nil && f.seeds > 1:
		found.fail(root.Get("seeds").Line, "a recording has one seed", `remove "seeds"`)
	}
	return f, found.joined()
}

func (f *file) readSteps(v value) {
	if len(v.Items) == 0 || len(v.Items) > mostSteps {
		v.fail(v.line, fmt.Sprintf("steps must be a list of 1 to %d steps", mostSteps), `write each on a line of its own, as in "- wait: 1s"`)
		return
	}
	for _, item := range v.Items {
		f.steps = append(f.steps, readStep(value{item, v.mistakes, "a step", item.Line}))
	}
}

// IsTestFile reports whether a file's name is that of a test.
func IsTestFile(name string) bool { return strings.HasSuffix(strings.ToLower(name), suffix) }

// OpenLevel loads the level that a test file plays.
func OpenLevel(path string, options levels.Options) (*levels.Level, error) {
	f, err := load(path)
	if err != nil {
		return nil, err
	}
	return f.openLevel(options)
}

// openNamed loads a built-in level, or a file beside the test.
func (f *file) openNamed(name string, options levels.Options) (*levels.Level, error) {
	if !strings.ContainsAny(name, `./\`) {
		return levels.Open(name, options)
	}
	path, err := levels.Beside(f.path, name)
	if err != nil {
		return nil, err
	}
	return levels.OpenFS(nil, path, options)
}

func (f *file) openLevel(options levels.Options) (*levels.Level, error) {
	if f.level.Node == nil {
		return f.recording.Level(options)
	}
	if f.level.Kind == yamldoc.Map {
		return levels.OpenNode(f.path, f.level.Node, options)
	}
	level, err := f.openNamed(f.level.Text, options)
	if err != nil {
		return nil, fmt.Errorf("%s:%d: the level does not load:\n%w", f.path, f.level.line, err)
	}
	return level, nil
}
