//go:build linux

package game

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// asMain makes the test binary act as the game. With "full" no file can grow past 100 KB, as on a full disk.
const asMain = "TIPTOE_TEST_AS_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asMain) == "full" {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100_000, Max: 100_000}); err != nil {
			panic(err)
		}
	}
	if os.Getenv(asMain) != "" {
		Main()
	}
	os.Exit(m.Run())
}

// process runs the game with no display.
func process(t *testing.T, mode string, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), self, args...)
	command.Env = []string{asMain + "=" + mode, "HOME=" + t.TempDir()}
	return command
}

func TestWithoutADisplayItPointsToTheBench(t *testing.T) {
	command := process(t, "plain")
	if out, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != failed || !strings.Contains(string(out), "-bench") {
		t.Errorf("%v: %s", command.ProcessState, out)
	}
}

func TestAnInterruptLeavesAValidTraceAndReplay(t *testing.T) {
	inFolder(t, map[string]string{"trace.jsonl": ""})
	command := process(t, "plain", "-bench", "-ticks", "5000000", "-trace", "trace.jsonl", "-record", "run.replay")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for waited := 0; len(read(t, "trace.jsonl")) < 200_000 && waited < 6000; waited++ {
		time.Sleep(10 * time.Millisecond)
	}
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := command.Wait(); command.ProcessState.ExitCode() != interrupted {
		t.Error(err)
	}
	for line := range strings.Lines(read(t, "trace.jsonl")) {
		if !json.Valid([]byte(line)) || !strings.HasSuffix(line, "\n") {
			t.Fatalf("the trace has the line %q", line)
		}
	}
	if o := tiptoe("-bench", "-replay", "run.replay"); o.status != done {
		t.Errorf("%+v", o)
	}
}

func TestAFullDiskIsReportedAndLeavesTheOlderReplayWhole(t *testing.T) {
	// The larger level does not fit at all, and the smaller one fails on the way.
	for _, args := range [][]string{{"-level", "city", "-guards", "2000"}, {"-level", "city", "-guards", "20", "-ticks", "100000"}} {
		inFolder(t, map[string]string{"run.replay": "old"})
		command := process(t, "full", append(args, "-bench", "-record", "run.replay")...)
		out, _ := command.CombinedOutput()
		files, _ := os.ReadDir(".")
		if command.ProcessState.ExitCode() != failed || !strings.Contains(string(out), "cannot save run.replay: file too large; free some space") || read(t, "run.replay") != "old" || len(files) != 1 {
			t.Errorf("%v with files %v: %s", command.ProcessState, files, out)
		}
	}
}
