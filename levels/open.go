package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/format"
	"tiptoe/levels/format/native"
	"tiptoe/levels/format/tiled"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
)

// Options says how to load a level.
type Options struct {
	// Seed decides generated patrols and the plan of the city.
	Seed uint64
	// Guards is the exact number of guards: the level's first ones, then
	// generated patrols. [OwnGuards] keeps the level's own.
	Guards int
	// Things and GuardTypes are kinds that the level may use besides the built-in ones.
	Things     []ThingType
	GuardTypes []GuardType
}

// OwnGuards as [Options].Guards asks for the guards that the level has.
const OwnGuards = -1

func (o Options) builder(reader *files.Reader, name string) *build.Builder {
	return build.New(reader, name, Kinds{Things: slices.Concat(thingTypes, o.Things), Guards: slices.Concat(guardTypes(), o.GuardTypes)})
}

func (o Options) finish(b *build.Builder) (*Level, error) { return b.Finish(o.Guards, o.Seed) }

// Open loads a built-in level by its ID, or else a level file. An error lists
// every mistake found, one a line, each with its file, place, cause and remedy.
func Open(nameOrPath string, options Options) (*Level, error) {
	if b := openBuiltIn(nameOrPath, options); b != nil {
		b.Files = nil // There is nothing on the disk to watch.
		return options.finish(b)
	}
	if !strings.ContainsAny(nameOrPath, `./\`) {
		return nil, unknownBuiltIn(nameOrPath)
	}
	return OpenFS(nil, nameOrPath, options)
}

// OpenFS is [Open] for a level file in a file system of its own, which must
// also hold the files that the level refers to. A nil one is the disk.
func OpenFS(fsys fs.FS, name string, options Options) (*Level, error) {
	return options.finish(readFile(fsys, name, options))
}

// Parse loads a level from YAML text, such as that of [Marshal], and reads no
// file: trees must hold the tree files that it names. The name is for messages.
func Parse(name string, text []byte, trees []TreeFile, options Options) (*Level, error) {
	b := options.builder(nil, name)
	b.Level.Trees = slices.Clone(trees)
	native.ReadYAML(b, files.Text(text))
	return options.finish(b)
}

// OpenNode loads a level that is written inside another YAML file, such as a
// behaviour test. Errors have that file's lines, and tree files lie beside it.
func OpenNode(file string, root *yamldoc.Node, options Options) (*Level, error) {
	b := options.builder(new(files.Reader), file)
	source, _ := b.Files.ReadText(file) // It only serves to find rows of the map that YAML took for comments.
	native.ReadNode(b, root, source)
	return options.finish(b)
}

// OpenTree loads a room with one guard, who runs the tree file at path.
func OpenTree(path string, options Options) (*Level, error) {
	if _, err := ReadText(path); err != nil {
		return nil, err
	}
	b := options.builder(new(files.Reader), path)
	native.ReadYAML(b, fmt.Appendf(nil, "map: |\n  ...P\nguards: [{patrol: [[0, 0], [1, 0]], tree: %q}]", filepath.Base(path)))
	return options.finish(b)
}

// Marshal writes a level as YAML that [Parse] and [Open] load back to the same
// description, given the same [Options] for kinds. Tree files are named but not written, and
// Art is left out. Ask [CheckSavable] before storing the text.
func Marshal(level *Level) []byte { return native.Write(level) }

// CheckSavable returns an error if what [Marshal] writes would be too large to load again.
func CheckSavable(level *Level) error {
	if !native.Fits(level) {
		return errors.New("written as YAML, the level would be over the limit of 64 MiB and could not be loaded again; use fewer patrol points or less text")
	}
	return nil
}

// Schema returns a JSON Schema for YAML levels and kinds files that use the
// given kinds, with which an editor completes and checks them.
func Schema(kinds Kinds) *schema.Schema { return native.Schema(kinds) }

// IsLevelFile reports whether a file's name is that of a level.
func IsLevelFile(name string) bool {
	return format.Of(name) != nil && !slices.Contains([]string{".tree", ".test", ".kinds"}, strings.ToLower(filepath.Ext(files.Stem(name))))
}

func readFile(fsys fs.FS, name string, options Options) *build.Builder {
	b := options.builder(&files.Reader{FS: fsys}, name)
	text, err := b.Files.ReadText(name)
	switch f := format.Of(name); {
	case err != nil:
		b.Log.Add(err)
	case f == nil && tiled.RefuseLDtk(b.Log, text):
	case f == nil:
		b.Log.Fail(0, fmt.Sprintf("%q is not the extension of a level", filepath.Ext(name)), "use one of "+strings.Join(format.Extensions(), ", "))
	default:
		f.Read(b, text)
	}
	return b
}

// Beside returns the path on the disk of what the file at from refers to, with either kind of slash. It refuses what is not local.
func Beside(from, ref string) (string, error) { return new(files.Reader).Beside(from, ref) }

// ReadText reads a regular file within the size limit and returns it as UTF-8.
func ReadText(path string) ([]byte, error) { return new(files.Reader).ReadText(path) }

// ReadFile reads a regular file within the size limit, from the disk if from is nil. An error starts with the file's name.
func ReadFile(from fs.FS, name string) ([]byte, error) { return (&files.Reader{FS: from}).Read(name) }
