package game

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"tiptoe/game/internal/safefile"
	"tiptoe/levels"
)

// errOtherFile ends the message of every refusal to write over a file.
var errOtherFile = errors.New("name another file")

// output is a file that a flag writes.
type output struct {
	flag, path string
	// kind is what the file holds, and isKind reports whether an older file holds the same.
	kind   string
	isKind func(file io.Reader) bool
}

func (f *flags) outputs() []output {
	return slices.DeleteFunc([]output{
		{"trace", f.trace, "a trace", func(file io.Reader) bool { return startsWith(file, `{"tick":`) }},
		{"record", f.record, "a replay", func(file io.Reader) bool { return startsWith(file, `{"tiptoe_replay":`) }},
		{"png", f.png, "a PNG picture", func(file io.Reader) bool { return startsWith(file, "\x89PNG") }},
		{"cpuprofile", f.cpuProfile, "a CPU profile", isProfile},
	}, func(o output) bool { return o.path == "" || o.flag == "trace" && o.path == standardOutput })
}

// checkOutputs refuses an output that another flag names too, or that would
// replace a file of another kind, as "-record my-level.yaml" with a name forgotten would.
func (f *flags) checkOutputs() error {
	outputs := f.outputs()
	inputs := []output{{flag: "level", path: f.level}, {flag: "replay", path: f.replay}, {flag: "paths", path: f.paths}}
	if !levels.IsLevelFile(f.level) {
		inputs = inputs[1:] // A built-in level's name is no file.
	}
	for i, o := range outputs {
		for _, other := range slices.Concat(outputs[i+1:], inputs) {
			if other.path != "" && sameFile(o.path, other.path) {
				return fmt.Errorf("-%s and -%s both name %s; %w", o.flag, other.flag, o.path, errOtherFile)
			}
		}
		if o.replacesOtherKind() {
			return fmt.Errorf("-%s would write over %s, which is not %s; delete it first, or %w", o.flag, o.path, o.kind, errOtherFile)
		}
	}
	return nil
}

// checkLevelFiles refuses an output that is one of a level's files, such as a tileset's picture.
func (f *flags) checkLevelFiles(level *levels.Level) error {
	for _, o := range f.outputs() {
		if slices.ContainsFunc(level.Files, func(file string) bool { return sameFile(o.path, file) }) {
			return fmt.Errorf("-%s would write over %s, which is part of the level; %w", o.flag, o.path, errOtherFile)
		}
	}
	return nil
}

// mentionLeftovers tells of the unfinished files that earlier runs left beside the outputs.
func (f *flags) mentionLeftovers(stderr io.Writer) {
	for _, o := range f.outputs() {
		for _, part := range safefile.Leftovers(o.path) {
			fmt.Fprintf(stderr, "tiptoe: %s holds %s from a run that did not finish; rename it to keep it, or delete it\n", part, o.kind)
		}
	}
}

// sameFile reports whether two paths name one regular file, or would once it is made.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return errA == nil && errB == nil && infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
	}
	folderA, _ := os.Stat(filepath.Dir(a))
	folderB, _ := os.Stat(filepath.Dir(b))
	return filepath.Base(a) == filepath.Base(b) && os.SameFile(folderA, folderB)
}

func (o output) replacesOtherKind() bool {
	if info, err := os.Stat(o.path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 || safefile.IsStandardStream(info) {
		return false
	}
	file, err := os.Open(o.path)
	if err != nil {
		return true
	}
	defer func() { _ = file.Close() }()
	return !o.isKind(file)
}

func startsWith(r io.Reader, opening string) bool {
	start, _ := io.ReadAll(io.LimitReader(r, int64(len(opening)))) // What cannot be read does not match.
	return string(start) == opening
}

// isProfile looks for the sample type "cpu/nanoseconds" in the string table of a compressed pprof file.
func isProfile(file io.Reader) bool {
	const largest, sampleType = 32 << 20, "\x32\x03cpu\x32\x0bnanoseconds"
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return false
	}
	content, _ := io.ReadAll(io.LimitReader(unpacked, largest)) // What cannot be read does not match.
	return bytes.Contains(content, []byte(sampleType))
}
