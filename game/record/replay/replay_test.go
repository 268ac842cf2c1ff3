package replay_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
)

func versionOne(t testing.TB) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.replay")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// The file holds every kind of entry and command. It must open whole in every
// later build, so it is never regenerated.
func TestAVersionOneReplayOpensWhole(t *testing.T) {
	text := versionOne(t)
	r, err := replay.Parse("old", text)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range r.Entries {
		if line, _ := json.Marshal(entry); !bytes.Contains(text, append(line, '\n')) {
			t.Errorf("an entry was read as %s", line)
		}
	}
	line, err := timeline.Play(r)
	if err != nil {
		t.Fatal(err)
	}
	line.Seek(r.End)
	m := line.Match()
	added, _ := m.Placing(2)
	if m.Now != 130 || m.Origin().Name != "Old" || added.Kind.String() != "dog" || m.Player.Coins != 2 || len(m.Level().Things) != 2 {
		t.Errorf("tick %d of %q, with %+v, %+v and %+v", m.Now, m.Origin().Name, added, m.Player, m.Level().Things)
	}
}

func TestADamagedReplayNamesTheLineAndTheCause(t *testing.T) {
	const header = `{"tiptoe_replay":1,"level":"map: |\n  P"}` + "\n"
	for text, want := range map[string]string{
		"":                                      "f:1: not a Tiptoe replay",
		"map: |\n":                              "f:1: not a Tiptoe replay",
		`{"tiptoe_replay":2,"seed":"new"}`:      "f:1: the replay has format version 2",
		header + "\n{\"tick\":}\n":              "f:3: damaged entry",
		header + "{\"tick\":9}\n{\"tick\":8}\n": "f:3: damaged entry (tick 8 cannot follow tick 9)",
		header + "{\"tick\":2000000000}\n":      "f:2: damaged entry",
		header + "{\"keep\":1}\n":               "keeps 1 of 0",
	} {
		if _, err := replay.Parse("f", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAnOlderFileStaysWholeUntilTheRecordingIsFinished(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "run.replay")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	w, err := replay.Create(path, replay.Header{Version: replay.Version})
	if err != nil {
		t.Fatal(err)
	}
	w.Write(&replay.Entry{Tick: 60, Hash: "1"})
	if text, _ := os.ReadFile(path); string(text) != "old" {
		t.Errorf("meanwhile it holds %q", text)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	files, _ := os.ReadDir(folder)
	if r, err := replay.Open(path); err != nil || r.End != 60 || len(files) != 1 {
		t.Errorf("error %v, with files %v", err, files)
	}
}

func FuzzReplay(f *testing.F) {
	header, entries, _ := bytes.Cut(versionOne(f), []byte("\n"))
	f.Add([]byte(nil), entries)
	f.Add([]byte(`{"tiptoe_replay":1,"scenario":"patrol","level":"map: |\n  PG.."}`), entries)
	f.Fuzz(func(t *testing.T, otherHeader, entries []byte) {
		if len(otherHeader) == 0 {
			otherHeader = header
		}
		r, err := replay.Parse("fuzz", bytes.Join([][]byte{otherHeader, entries}, []byte("\n")))
		if err != nil {
			return
		}
		line, err := timeline.Play(r)
		if err != nil {
			return
		}
		line.Seek(200)
		if m := line.Match(); m.Now != min(200, r.End) || m.Nav.Stats().InWalls > 0 {
			t.Errorf("at tick %d of %d: %+v", m.Now, r.End, m.Nav.Stats())
		}
	})
}
