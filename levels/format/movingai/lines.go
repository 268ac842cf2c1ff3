package movingai

import (
	"bytes"
	"fmt"

	"tiptoe/levels/internal/files"
)

// lines walks the lines of a file that are not blank.
type lines struct {
	name   string
	rest   []byte
	number int
}

func newLines(name string, data []byte) *lines {
	return &lines{name: name, rest: files.Newlines(files.Text(data))}
}

// next returns the next line without the space round it, or nil at the end.
func (l *lines) next() []byte {
	for len(l.rest) > 0 {
		var line []byte
		line, l.rest, _ = bytes.Cut(l.rest, []byte("\n"))
		l.number++
		if line = bytes.TrimSpace(line); len(line) > 0 {
			return line
		}
	}
	return nil
}

// fail returns an error about the line read last.
func (l *lines) fail(cause string) error {
	return fmt.Errorf("%s:%d: %s", l.name, max(l.number, 1), cause)
}
