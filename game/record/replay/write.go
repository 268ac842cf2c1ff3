package replay

import (
	"bufio"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"tiptoe/game/internal/safefile"
)

// Writer appends to a replay file as the run goes.
type Writer struct {
	path string
	// replaces is the older file that the finished recording takes the place of, if any.
	replaces string
	file     *os.File
	buffer   *bufio.Writer
	encoder  *json.Encoder
	err      error
}

// Create starts a recording. An older file at path stays whole until Close
// succeeds; meanwhile the recording grows beside it, in a file ending in ".part".
func Create(path string, header Header) (*Writer, error) {
	w := &Writer{path: path}
	if err := w.open(); err != nil {
		return nil, safefile.Explain(w.path, err)
	}
	w.buffer = bufio.NewWriter(w.file)
	w.encoder = json.NewEncoder(w.buffer)
	if w.err = errors.Join(w.encoder.Encode(header), w.buffer.Flush()); w.err != nil {
		return nil, w.Close()
	}
	return w, nil
}

func (w *Writer) open() (err error) {
	old, statErr := os.Stat(w.path)
	if statErr != nil || !old.Mode().IsRegular() {
		w.file, err = os.Create(w.path)
		return err
	}
	if w.replaces, err = filepath.EvalSymlinks(w.path); err != nil {
		return err
	}
	w.file, err = os.CreateTemp(filepath.Dir(w.replaces), filepath.Base(w.replaces)+".*.part")
	if err == nil {
		_ = w.file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	return err
}

// Write appends an entry. Everything up to a hash reaches the file at once, so
// a crash loses only what came after. A failure is kept for Close to report.
func (w *Writer) Write(e *Entry) {
	if w.err == nil {
		w.err = w.encoder.Encode(e)
	}
	if w.err == nil && e.Hash != "" {
		w.err = w.buffer.Flush()
	}
}

// Close finishes the file and returns the first failure, if there was one.
func (w *Writer) Close() error {
	err := w.err
	if err == nil {
		err = w.buffer.Flush()
	}
	if err == nil && w.replaces != "" {
		err = w.file.Sync()
	}
	err = errors.Join(err, w.file.Close())
	if err == nil && w.replaces != "" {
		err = os.Rename(w.file.Name(), w.replaces)
	}
	if err == nil {
		return nil
	}
	if w.replaces != "" {
		_ = os.Remove(w.file.Name()) // The failure to report is the one above.
	}
	return safefile.Explain(w.path, err)
}
