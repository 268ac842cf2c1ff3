//go:build linux

package game

import (
	"encoding/json"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"tiptoe/game/internal/safefile"
	"tiptoe/game/internal/signals"
)

// asMain makes the test binary act as the game. With "full" no file can grow past fullDisk bytes.
const asMain, fullDisk = "TIPTOE_TEST_AS_MAIN", 100_000

func TestMain(m *testing.M) {
	if os.Getenv(asMain) == "full" {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: fullDisk, Max: fullDisk}); err != nil {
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

// startLongRun starts a bench run that traces over an older file, and waits until the trace is under way.
func startLongRun(t *testing.T, wrap ...string) *exec.Cmd {
	inFolder(t, map[string]string{"trace.jsonl": oldTrace})
	command := process(t, "plain", "-bench", "-ticks", "5000000", "-trace", "trace.jsonl", "-record", "run.replay")
	if len(wrap) > 0 {
		command.Path, command.Args = wrap[0], append(wrap, command.Args...)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	waitForTrace(t, 1)
	return command
}

// waitForTrace waits until the unfinished trace holds at least size bytes, and returns how many it holds.
func waitForTrace(t *testing.T, size int) int {
	for range 6000 {
		if parts := safefile.Leftovers("trace.jsonl"); len(parts) == 1 {
			if info, err := os.Stat(parts[0]); err == nil && int(info.Size()) >= size {
				return int(info.Size())
			}
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("the trace does not grow")
	return 0
}

func send(t *testing.T, command *exec.Cmd, signal os.Signal) {
	if err := command.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func TestAStoppingSignalLeavesAValidTraceAndReplay(t *testing.T) {
	for _, stop := range signals.Stopping() {
		command := startLongRun(t)
		send(t, command, stop)
		if err := command.Wait(); command.ProcessState.ExitCode() != interrupted {
			t.Errorf("%v: %v", stop, err)
		}
		for line := range strings.Lines(read(t, "trace.jsonl")) {
			if !json.Valid([]byte(line)) || !strings.HasSuffix(line, "\n") {
				t.Fatalf("%v: the trace has the line %q", stop, line)
			}
		}
		if o := tiptoe("-bench", "-replay", "run.replay"); o.status != done {
			t.Errorf("%v: %+v", stop, o)
		}
	}
}

func TestAHangupStopsARunUnlessItIsUnderNohup(t *testing.T) {
	if slices.Contains(signals.Stopping(), os.Signal(syscall.SIGHUP)) == signal.Ignored(syscall.SIGHUP) {
		t.Errorf("the stopping signals are %v", signals.Stopping())
	}
	nohup, err := exec.LookPath("nohup")
	if err != nil {
		t.Skip(err)
	}
	command := startLongRun(t, nohup)
	send(t, command, syscall.SIGHUP)
	waitForTrace(t, waitForTrace(t, 1)+200_000)
	send(t, command, syscall.SIGTERM)
	if err := command.Wait(); command.ProcessState.ExitCode() != interrupted {
		t.Error(err)
	}
}

func TestThePartThatAKilledRunLeftIsMentionedByTheNext(t *testing.T) {
	command := startLongRun(t)
	send(t, command, os.Kill)
	_ = command.Wait()
	parts := safefile.Leftovers("trace.jsonl")
	if len(parts) != 1 || read(t, "trace.jsonl") != oldTrace {
		t.Fatalf("the parts are %v", parts)
	}
	if o := tiptoe("-bench", "-ticks", "1", "-trace", "trace.jsonl"); o.status != done || !strings.Contains(o.stderr, parts[0]) || read(t, parts[0]) == "" {
		t.Errorf("%+v", o)
	}
}

func TestAFullDiskKeepsTheOlderFileAndThePartWrittenAndNamesBoth(t *testing.T) {
	for flag, older := range map[string]string{"-trace": oldTrace, "-record": oldReplay} {
		inFolder(t, map[string]string{"out": older})
		command := process(t, "full", "-bench", "-level", "city", "-guards", "2000", "-ticks", "900", flag, "out")
		said, _ := command.CombinedOutput()
		parts := safefile.Leftovers("out")
		if command.ProcessState.ExitCode() != failed || read(t, "out") != older || len(parts) != 1 || len(read(t, parts[0])) != fullDisk {
			t.Fatalf("%s: %v with the parts %v: %s", flag, command.ProcessState, parts, said)
		}
		for _, want := range []string{"cannot save out: file too large; free some space", "The older out is unchanged", parts[0]} {
			if !strings.Contains(string(said), want) {
				t.Errorf("%s: %s, want %q", flag, said, want)
			}
		}
	}
}
