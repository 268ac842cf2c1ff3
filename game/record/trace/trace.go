// Package trace writes a match's events to a file as JSON Lines.
package trace

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"

	"tiptoe/game/internal/safefile"
	"tiptoe/game/sim"
)

// File is a trace being written.
type File struct {
	stream *safefile.Stream // Nil for a trace made by To.
	buffer *bufio.Writer
	begun  bool
	// quoted caches names as JSON. There are few, and millions of lines.
	quoted map[string][]byte
}

// Create starts a trace at path. An older file there stays whole until Close succeeds.
func Create(path string) (*File, error) {
	stream, err := safefile.OpenStream(path)
	if err != nil {
		return nil, err
	}
	file := To(stream)
	file.stream = stream
	return file, nil
}

// To starts a trace on a writer, which Close leaves open.
func To(w io.Writer) *File {
	return &File{buffer: bufio.NewWriterSize(w, 1<<16), quoted: map[string][]byte{}}
}

// Write appends one event. A failure is kept for Close to report.
func (f *File) Write(event sim.Event) {
	f.begun = true
	line := append(f.buffer.AvailableBuffer(), `{"tick":`...)
	line = strconv.AppendInt(line, int64(event.Tick), 10)
	line = strconv.AppendInt(append(line, `,"guard":`...), int64(event.Agent), 10)
	line = strconv.AppendFloat(append(line, `,"x":`...), float64(event.Place.X), 'f', -1, 32)
	line = strconv.AppendFloat(append(line, `,"y":`...), float64(event.Place.Y), 'f', -1, 32)
	line = f.field(line, `,"event":`, string(event.Type))
	line = f.field(line, `,"kind":`, event.Kind)
	line = f.field(line, `,"name":`, event.Name)
	if event.Subject != "" {
		line = f.field(line, `,"subject":`, event.Subject)
	}
	if event.Type == sim.ErrorEvent {
		delete(f.quoted, event.Subject) // Messages may all differ.
	}
	_, _ = f.buffer.Write(append(line, "}\n"...)) // The buffer keeps its first error.
}

func (f *File) field(line []byte, key, value string) []byte {
	quoted, known := f.quoted[value]
	if !known {
		quoted, _ = json.Marshal(value) // A string always encodes.
		f.quoted[value] = quoted
	}
	return append(append(line, key...), quoted...)
}

// Close writes what is left and reports whether the whole trace was saved. ran
// says whether the run went well, which makes even an empty trace a result.
func (f *File) Close(ran bool) error {
	if f.stream == nil {
		return f.buffer.Flush()
	}
	if !ran && !f.begun {
		f.stream.Discard()
		return nil
	}
	_ = f.buffer.Flush() // The stream keeps the failure.
	return f.stream.Close()
}
