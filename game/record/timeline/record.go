package timeline

import "tiptoe/game/record/replay"

// Record writes the timeline to a replay file: what it holds now, and all that follows until Close.
func (t *Timeline) Record(path string) error {
	if err := t.Close(); err != nil {
		return err
	}
	file, err := replay.Create(path, replay.HeaderOf(t.match))
	if err != nil {
		return err
	}
	t.file = file
	for _, e := range t.tape {
		t.write(e)
	}
	return nil
}

// Close finishes the recording, if there is one, and reports whether all of it was saved.
func (t *Timeline) Close() error {
	if t.file == nil {
		return nil
	}
	last := &replay.Entry{Tick: t.end}
	if t.match.Now == t.end && t.head.next == len(t.tape) {
		last.Hash = t.match.Hash()
	}
	t.write(last)
	file := t.file
	t.file = nil
	return file.Close()
}

func (t *Timeline) write(e *replay.Entry) {
	if t.file != nil {
		t.file.Write(e)
	}
}
