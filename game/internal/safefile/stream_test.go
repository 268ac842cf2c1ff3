package safefile_test

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/game/internal/safefile"
)

// streamTo opens a stream and writes text to it.
func streamTo(t *testing.T, path, text string) *safefile.Stream {
	t.Helper()
	stream, err := safefile.OpenStream(path)
	must(t, err)
	_, err = io.WriteString(stream, text)
	must(t, err)
	return stream
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func TestAStreamReplacesTheOlderFileOnlyWhenItCloses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run[1].replay")
	must(t, safefile.Write(path, []byte("older")))
	stream := streamTo(t, path, "new")
	parts := safefile.Leftovers(path)
	if read(t, path) != "older" || len(parts) != 1 || read(t, parts[0]) != "new" {
		t.Errorf("the file holds %q beside %v", read(t, path), parts)
	}
	must(t, stream.Close())
	stream.Discard()
	wantOnly(t, path, "new")
}

func TestADiscardedStreamLeavesNothingBehind(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	streamTo(t, path, "header").Discard()
	must(t, safefile.Create(path, []byte("older")))
	streamTo(t, path, "header").Discard()
	wantOnly(t, path, "older")
}

func TestAStreamThatCannotBePutInPlaceIsKeptAndNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	must(t, safefile.Write(path, []byte("older")))
	stream := streamTo(t, path, "new")
	must(t, os.Remove(path))
	must(t, os.Mkdir(path, 0o700))
	err := stream.Close()
	parts := safefile.Leftovers(path)
	if err == nil || len(parts) != 1 || !strings.HasSuffix(err.Error(), parts[0]) || read(t, parts[0]) != "new" {
		t.Errorf("got %v beside %v", err, parts)
	}
}

func TestAStreamToADeviceIsWrittenDirectly(t *testing.T) {
	must(t, streamTo(t, os.DevNull, "text").Close())
	streamTo(t, os.DevNull, "text").Discard()
}

func TestAStreamToRedirectedOutputKeepsWhatElseIsPrinted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	log, err := os.Create(path)
	must(t, err)
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = log
	for _, text := range []string{"one ", "two "} {
		must(t, streamTo(t, path, text).Close())
	}
	_, err = log.WriteString("report")
	must(t, err)
	must(t, log.Close())
	wantOnly(t, path, "one two report")
}

func TestLeftoversAreOnlyThoseOfThatPath(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"run.12.part", "run.replay.34.part", "run.part", "rerun.5.part"} {
		must(t, safefile.Write(name, nil))
	}
	if got := safefile.Leftovers("run"); !slices.Equal(got, []string{"run.12.part"}) {
		t.Error(got)
	}
}
