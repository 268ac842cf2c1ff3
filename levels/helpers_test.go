package levels_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/levels"
)

var own = levels.Options{Seed: 1, Guards: levels.OwnGuards}

// folder is a set of files by name.
type folder map[string]string

func (f folder) open(name string, options levels.Options) (*levels.Level, error) {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return levels.OpenFS(fsys, name, options)
}

func (f folder) load(t testing.TB, name string) *levels.Level {
	t.Helper()
	level, err := f.open(name, own)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func load(t testing.TB, name, text string) *levels.Level {
	t.Helper()
	return folder{name: text}.load(t, name)
}

func open(t testing.TB, name string, options levels.Options) *levels.Level {
	t.Helper()
	level, err := levels.Open(name, options)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// refused checks that a file fails to load with a message that has all the parts.
func refused(t *testing.T, name, text string, parts ...string) {
	t.Helper()
	_, err := folder{name: text}.open(name, own)
	mentions(t, err, parts...)
}

func mentions(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error lacks %q:\n%.2000v", part, err)
		}
	}
}

// description strips a level of what depends on the file it came from.
func description(level *levels.Level) levels.Level {
	bare := *level
	bare.Files, bare.Warnings, bare.Mistakes, bare.Art, bare.Tiled = nil, nil, nil, nil, nil
	if len(bare.Things) == 0 {
		bare.Things = nil
	}
	bare.Guards, bare.Kinds.Guards = append([]levels.Guard(nil), bare.Guards...), slices.Clone(bare.Kinds.Guards)
	for i := range bare.Guards {
		bare.Guards[i].With = placeless(bare.Guards[i].With)
	}
	for i := range bare.Kinds.Guards {
		bare.Kinds.Guards[i].With = placeless(bare.Kinds.Guards[i].With)
	}
	return bare
}

func placeless(with []levels.Setting) (bare []levels.Setting) {
	for _, s := range with {
		bare = append(bare, levels.Setting{Fact: s.Fact, Value: s.Value})
	}
	return bare
}

func field(width, height int) string { return strings.Repeat(strings.Repeat(".", width)+"\n", height) }

// write saves the files in a new folder whose name has a space and an accent, and returns it.
func (f folder) write(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mes niveaux é")
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
