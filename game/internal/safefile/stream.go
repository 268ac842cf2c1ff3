package safefile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Stream is a file that is written a little at a time, such as a recording.
//
// If the path holds an older file, the stream grows beside it as NAME.NUMBER.part
// and takes its place when Close succeeds. A new or empty file, a pipe and a device are written directly.
type Stream struct {
	path string
	file *os.File
	// older is the file that a successful Close replaces, with links resolved. It is empty for a direct write.
	older string
	// created says that this stream made file, so that Discard may remove it.
	created bool
	written bool
	closed  bool
	err     error
}

// OpenStream starts a stream at path, whose folder must exist.
func OpenStream(path string) (*Stream, error) {
	s := &Stream{path: path}
	if err := s.open(); err != nil {
		return nil, Explain(path, err)
	}
	return s, nil
}

func (s *Stream) open() error {
	old, err := os.Stat(s.path)
	if err != nil {
		s.created = true
		s.file, err = os.OpenFile(s.path, os.O_WRONLY|os.O_CREATE, 0o666)
		return err
	}
	if s.file = standardStream(old); s.file != nil {
		return nil
	}
	// Opening even a file that will be replaced makes sure that it is not read-only.
	if s.file, err = os.OpenFile(s.path, os.O_WRONLY, 0); err != nil || !old.Mode().IsRegular() || old.Size() == 0 {
		return err
	}
	if err = s.file.Close(); err != nil {
		return err
	}
	s.older, s.created = resolve(s.path), true
	if s.file, err = os.CreateTemp(filepath.Dir(s.older), filepath.Base(s.older)+".*.part"); err == nil {
		_ = s.file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	return err
}

// IsStandardStream reports whether standard output or error is redirected to file. Such a file is added to, never replaced.
func IsStandardStream(file fs.FileInfo) bool { return standardStream(file) != nil }

// standardStream returns standard output or error if it is redirected to file, as
// /dev/stdout may be. Replacing that file would lose whatever else the program prints.
func standardStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && info.Mode().IsRegular() && os.SameFile(info, file) {
			return stream
		}
	}
	return nil
}

// Write passes p straight to the file. After one failure it writes nothing more, and Close reports that failure.
func (s *Stream) Write(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.file.Write(p)
		s.written = s.written || n > 0
	}
	return n, s.err
}

// Close finishes the file. After a failure it keeps both the older file and
// the part written, and its error says where they are. Later calls do nothing.
func (s *Stream) Close() error {
	if s.closed {
		return nil
	}
	if s.err == nil && s.older != "" {
		s.err = s.file.Sync()
	}
	if err := s.closeFile(); s.err == nil {
		s.err = err
	}
	if s.err == nil && s.older != "" {
		s.err = os.Rename(s.file.Name(), s.older)
	}
	if s.err == nil {
		return nil
	}
	err := Explain(s.path, s.err)
	if s.older != "" {
		err = fmt.Errorf("%w. The older %s is unchanged", err, s.path)
	}
	if !s.written {
		s.remove()
	} else if info, statErr := os.Stat(s.file.Name()); statErr == nil && info.Mode().IsRegular() {
		err = fmt.Errorf("%w. What was written so far is in %s", err, s.file.Name())
	}
	return err
}

// Discard ends the stream of a run that never started, and removes the file that it made. After Close it does nothing.
func (s *Stream) Discard() {
	if !s.closed {
		_ = s.closeFile() // Nothing in the file is wanted.
		s.remove()
	}
}

func (s *Stream) closeFile() error {
	s.closed = true
	if s.file == os.Stdout || s.file == os.Stderr {
		return nil
	}
	return s.file.Close()
}

func (s *Stream) remove() {
	if s.created {
		_ = os.Remove(resolve(s.file.Name())) // At worst a file stays that nobody needs.
	}
}

// Leftovers lists the .part files of streams to path that failed, were killed or are still open.
func Leftovers(path string) []string {
	folder, name := filepath.Split(resolve(path))
	part := regexp.MustCompile(`^\.\d+\.part$`)
	entries, _ := os.ReadDir(filepath.Clean(folder)) // Opening the stream reports a missing folder.
	var found []string
	for _, entry := range entries {
		if suffix, ok := strings.CutPrefix(entry.Name(), name); ok && part.MatchString(suffix) {
			found = append(found, folder+entry.Name())
		}
	}
	return found
}
