package replay

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tiptoe/ai/fact"
	"tiptoe/game/record/track"
	"tiptoe/game/sim/view"
)

// longestGap bounds the ticks between lines. A recording has a hash every
// second, so a longer silence is damage, and playing it could take days.
const longestGap = 60 * fact.Second

// Open reads a replay file.
func Open(path string) (*Replay, error) {
	// Opening a named pipe would wait for ever, so look first.
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w; check the name and its folder", path, fs.ErrNotExist)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is a folder, a device or a pipe; name a regular file", path)
	case info.Size() > MaxBytes:
		return nil, fmt.Errorf("%s: the file is over the limit of 1 GiB for a replay; cut it short at the end of any line", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return Read(path, file)
}

// Read reads a replay's text. A last line that was cut short is left out.
func Read(name string, text io.Reader) (*Replay, error) {
	lines := bufio.NewReader(transform.NewReader(text, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	r := &Replay{Name: name}
	for number, last := 1, false; !last; number++ {
		text, err := lines.ReadBytes('\n')
		if last = errors.Is(err, io.EOF); err != nil && !last {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if number == 1 {
			if err := r.readHeader(text); err != nil {
				return nil, fmt.Errorf("%s:1: %w", name, err)
			}
		} else if err := r.readLine(text); err != nil && (!last || !errors.Is(err, io.ErrUnexpectedEOF)) {
			return nil, fmt.Errorf("%s:%d: damaged entry (%w); mend it, or delete from this line on to play the part before it", name, number, err)
		}
	}
	if r.Header.Version > 1 && r.Outcome == nil {
		r.Outcome = new(view.Status{Ticks: r.End}.Outcome())
	}
	r.addAlarm()
	return r, nil
}

// decode reads one JSON value in which every key is known.
func decode[T Header | line](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
			return fmt.Errorf("unknown key %s", key)
		}
		return err
	}
	if len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		return errors.New("there is more after the closing brace")
	}
	return nil
}

func (r *Replay) readHeader(text []byte) error {
	h := &r.Header
	switch err := decode(text, h); {
	case h.Version > Version:
		return fmt.Errorf("the replay has format version %d and this build reads up to %d; update Tiptoe", h.Version, Version)
	case h.Version < 1:
		return errors.New("not a Tiptoe replay, or cut short within its first line; make one with -record")
	case err != nil:
		return fmt.Errorf("damaged header (%w); mend it, or record the run again", err)
	case h.Version == 1:
		h.Release = firstRelease
	}
	return nil
}

func (r *Replay) readLine(text []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	l := new(line)
	switch err := decode(text, l); {
	case err != nil:
		return err
	case l.Command != nil && !l.Command.Known():
		return fmt.Errorf("unknown command %q", l.Command.Op)
	case l.Keep != nil:
		return r.rewind(*l.Keep, l.Tick)
	case l.Track != nil:
		return r.addTrack(track.Chunk{From: l.From, To: l.Tick, Data: l.Track})
	case l.Outcome != nil:
		r.Outcome = l.Outcome
		return r.reach(l.Tick)
	}
	r.Entries = append(r.Entries, new(l.Entry))
	return r.reach(l.Tick)
}

func (r *Replay) reach(tick fact.Tick) error {
	if tick < r.End || tick-r.End > longestGap {
		return fmt.Errorf("tick %d cannot follow tick %d", tick, r.End)
	}
	r.End = tick
	return nil
}

// addTrack takes a chunk, which after a quickload may lie behind the entries.
func (r *Replay) addTrack(c track.Chunk) error {
	if c.From < 0 || c.From > c.To || c.From > r.Track.End()+1 {
		return fmt.Errorf("a track of ticks %d to %d cannot follow tick %d", c.From, c.To, r.Track.End())
	}
	r.Track.Add(c)
	return r.reach(max(c.To, r.End))
}

func (r *Replay) rewind(keep int, tick fact.Tick) error {
	if keep < 0 || keep > len(r.Entries) {
		return fmt.Errorf("it keeps %d of %d entries", keep, len(r.Entries))
	}
	r.Entries, r.End = r.Entries[:keep], 0
	if keep > 0 {
		r.End = r.Entries[keep-1].Tick
	}
	if r.Outcome != nil && r.Outcome.Ticks > tick {
		r.Outcome = nil
	}
	r.Track.Cut(tick)
	if r.reach(tick) != nil {
		return fmt.Errorf("it rewinds to tick %d but keeps entries up to tick %d", tick, r.End)
	}
	return nil
}
