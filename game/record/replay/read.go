package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/levels"
)

// longestGap bounds the ticks between entries. A recording has a hash every
// second, so a longer silence is damage, and playing it could take days.
const longestGap = 60 * fact.Second

// Open reads a replay file.
func Open(path string) (*Replay, error) {
	text, err := levels.ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads a replay's text. A last line that was cut short is left out.
func Parse(name string, text []byte) (*Replay, error) {
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	r := &Replay{Name: name}
	if err := r.Header.parse(first); err != nil {
		return nil, fmt.Errorf("%s:1: %w", name, err)
	}
	number := 1
	for line := range bytes.Lines(rest) {
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		entry := new(Entry)
		err := json.Unmarshal(line, entry)
		if err != nil && !bytes.HasSuffix(line, []byte("\n")) {
			break
		}
		if err == nil {
			err = r.add(entry)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: damaged entry (%w); delete from this line on to play the part before it", name, number, err)
		}
	}
	return r, nil
}

func (h *Header) parse(line []byte) error {
	err := json.Unmarshal(line, h)
	switch {
	case h.Version > Version:
		return fmt.Errorf("the replay has format version %d and this build reads up to %d; update Tiptoe", h.Version, Version)
	case err != nil || h.Version < 1:
		return errors.New("not a Tiptoe replay, or cut short within its first line; make one with -record")
	}
	return nil
}

func (r *Replay) add(e *Entry) error {
	if e.Keep != nil {
		return r.rewind(*e.Keep, e.Tick)
	}
	if e.Tick < r.End || e.Tick-r.End > longestGap {
		return fmt.Errorf("tick %d cannot follow tick %d", e.Tick, r.End)
	}
	r.Entries, r.End = append(r.Entries, e), e.Tick
	return nil
}

func (r *Replay) rewind(keep int, tick fact.Tick) error {
	if keep < 0 || keep > len(r.Entries) {
		return fmt.Errorf("it keeps %d of %d entries", keep, len(r.Entries))
	}
	r.Entries, r.End = r.Entries[:keep], 0
	if keep > 0 {
		r.End = r.Entries[keep-1].Tick
	}
	if tick < r.End || tick-r.End > longestGap {
		return fmt.Errorf("it rewinds to tick %d but keeps entries up to tick %d", tick, r.End)
	}
	r.End = tick
	return nil
}
