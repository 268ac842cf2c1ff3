package replay

import (
	"bufio"
	"encoding/json"
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/game/internal/safefile"
	"tiptoe/game/record/track"
	"tiptoe/game/sim/view"
)

// Writer appends to a replay file as the run goes. It keeps a failure for Close to report.
type Writer struct {
	path   string
	stream *safefile.Stream
	buffer *bufio.Writer
	size   int
	full   bool
}

// Create starts a recording. An older file at path stays whole until Close succeeds.
func Create(path string, header Header) (*Writer, error) {
	stream, err := safefile.OpenStream(path)
	if err != nil {
		return nil, err
	}
	w := &Writer{path: path, stream: stream, buffer: bufio.NewWriter(stream)}
	write(w, &header)
	if w.buffer.Flush() != nil {
		return nil, w.Close()
	}
	return w, nil
}

func write[T Header | line](w *Writer, value *T) {
	text, _ := json.Marshal(value) // A match holds no NaN, and nothing else fails to encode.
	if w.size += len(text) + 1; w.size > MaxBytes {
		w.full = true
		return
	}
	_, _ = w.buffer.Write(append(text, '\n')) // The stream keeps the failure.
}

// Entry appends an entry. Everything up to a hash reaches the file at once, so a crash loses only what came after.
func (w *Writer) Entry(e *Entry) {
	if write(w, &line{Entry: *e}); e.Hash != "" {
		_ = w.buffer.Flush() // The stream keeps the failure.
	}
}

// Rewind goes back to a tick, and keeps that many of the entries so far.
func (w *Writer) Rewind(tick fact.Tick, keep int) {
	write(w, &line{Entry: Entry{Tick: tick}, Keep: &keep})
}

// Track appends a chunk of the track.
func (w *Writer) Track(c track.Chunk) {
	write(w, &line{Entry: Entry{Tick: c.To}, From: c.From, Track: c.Data})
}

// Outcome says how the run has ended, as of a tick.
func (w *Writer) Outcome(tick fact.Tick, outcome view.Outcome) {
	write(w, &line{Entry: Entry{Tick: tick}, Outcome: &outcome})
}

// Close finishes the file, and reports whether it holds the whole run.
func (w *Writer) Close() error {
	_ = w.buffer.Flush() // The stream keeps the failure.
	if err := w.stream.Close(); err != nil || !w.full {
		return err
	}
	return fmt.Errorf("%s holds the run only until it reached the limit of 1 GiB for a replay; record a shorter run", w.path)
}

// Discard gives the recording up. An older file stays as it was.
func (w *Writer) Discard() { w.stream.Discard() }
