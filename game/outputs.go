package game

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/levels"
)

// checkOutputs refuses to write over a file that the same run uses, or over a
// user's own work, as "-record my-level.yaml" with a name forgotten would.
func (f *flags) checkOutputs() error {
	files := []struct{ flag, path, opening string }{
		{"trace", f.trace, `{"tick":`}, {"record", f.record, `{"tiptoe_replay":`}, {"png", f.png, "\x89PNG"}, {"cpuprofile", f.cpuProfile, "\x1f\x8b"},
		{flag: "level", path: f.level}, {flag: "replay", path: f.replay}, {flag: "paths", path: f.paths},
	}
	for i, output := range files {
		if output.opening == "" || output.path == "" {
			continue
		}
		for _, other := range files[i+1:] {
			bothNew := other.opening != "" && other.path == output.path && output.path != os.DevNull
			if bothNew || sameFile(output.path, other.path) {
				return fmt.Errorf("-%s and -%s both name %s; write to another file", output.flag, other.flag, output.path)
			}
		}
		if isSource(output.path) && holdsOtherThan(output.path, output.opening) {
			return fmt.Errorf("-%s would write over %s, which may be part of a level; name another file, or delete it first", output.flag, output.path)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
}

func isSource(path string) bool {
	others := []string{".yaml", ".yml", ".tsx", ".tsj", ".tx", ".tj", ".scen"}
	return levels.IsLevelFile(path) || slices.Contains(others, strings.ToLower(filepath.Ext(path)))
}

// holdsOtherThan reports whether a regular file has content that opens in another way.
func holdsOtherThan(path, opening string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(opening))))
	return !strings.HasPrefix(opening, string(start))
}
