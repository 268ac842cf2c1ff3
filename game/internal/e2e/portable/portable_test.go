package portable_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"tiptoe/game/headless/contract"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

// folderVariable hands recordings to a copy of this test built for another platform.
const folderVariable = "TIPTOE_RECORDINGS"

var runs = []struct {
	level  string
	guards int
	alarm  bool
}{{"fortress", levels.OwnGuards, false}, {"city", 300, true}}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contractText returns a contract's level and the run that proves it.
func contractText(t *testing.T) []byte {
	made, err := contract.Make(t.Context(), contract.Code{Difficulty: 3, Seed: 5}, contract.Options{Workers: 1})
	check(t, err)
	return fmt.Append(made.YAML, made.Proof.Inputs)
}

func record(t *testing.T, folder string) {
	check(t, os.WriteFile(filepath.Join(folder, "contract"), contractText(t), 0o600))
	for _, run := range runs {
		level, err := levels.Open(run.level, levels.Options{Seed: 5, Guards: run.guards})
		check(t, err)
		line, err := timeline.New(level, sim.Options{Seed: 5, Mode: sim.Practice})
		check(t, err)
		check(t, line.Record(filepath.Join(folder, run.level)))
		if run.alarm {
			_, err = line.Edit(sim.EndlessAlarm())
			check(t, err)
		}
		for monkey := simtest.NewMonkey(line.Match(), 5); line.End() < 1800; line.Step(monkey.Controls()) {
			if monkey.OneIn(20) {
				_, _ = line.Edit(monkey.Command()) // Refusals are part of it.
			}
		}
		check(t, line.Close())
	}
}

func verify(t *testing.T, folder string) {
	want, err := os.ReadFile(filepath.Join(folder, "contract"))
	if check(t, err); !bytes.Equal(contractText(t), want) {
		t.Error("a contract's code gives another level or another proof")
	}
	for _, run := range runs {
		recording, err := replay.Open(filepath.Join(folder, run.level))
		check(t, err)
		level, err := levels.Open(run.level, levels.Options{Seed: 5, Guards: run.guards})
		check(t, err)
		if string(levels.Marshal(level)) != recording.Header.Level {
			t.Errorf("%s is generated differently", run.level)
		}
		line, err := timeline.Play(recording)
		check(t, err)
		line.Seek(recording.End)
		if tick, diverged := line.Diverged(); diverged || line.Match().Now != 1800 {
			t.Errorf("%s differs at tick %d", run.level, tick)
		}
	}
}

func goCommand(environment []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), environment...)
	return command.CombinedOutput()
}

// need skips a test that lacks something, except in CI, where it must be there.
func need(t *testing.T, there bool, what string) {
	t.Helper()
	if !there && os.Getenv("CI") != "" {
		t.Fatal("needs ", what)
	}
	if !there {
		t.Skip("needs ", what)
	}
}

func TestARecordingPlaysTheSameOnOtherPlatforms(t *testing.T) {
	if folder := os.Getenv(folderVariable); folder != "" {
		verify(t, folder)
		return
	}
	folder := t.TempDir()
	record(t, folder)
	again := func(t *testing.T, environment []string, flags ...string) {
		args := append([]string{"test", "-count=1", "-run", "^TestARecordingPlays"}, flags...)
		if out, err := goCommand(append(environment, folderVariable+"="+folder), args...); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	}
	t.Run("with fused multiply-add", func(t *testing.T) {
		if runtime.GOARCH != "amd64" {
			t.Skip("needs amd64")
		}
		again(t, []string{"GOAMD64=v3"})
	})
	t.Run("as WebAssembly", func(t *testing.T) {
		node, err := exec.LookPath("node")
		need(t, err == nil, "Node.js")
		root, err := goCommand(nil, "env", "GOROOT")
		check(t, err)
		// WebAssembly programs get only 8 KB for their environment.
		runner := fmt.Sprintf("env -i '%s=%s' '%s' --stack-size=8192 '%s'", folderVariable, folder, node,
			filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js"))
		again(t, []string{"GOOS=js", "GOARCH=wasm"}, "-exec", runner)
	})
}

// A fused multiply-add rounds once where other platforms round twice. Looking
// at the instructions finds those that no recording happens to reach.
func TestTheSimulationHasNoFusedArithmetic(t *testing.T) {
	assembly, err := goCommand([]string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"}, "build", "-gcflags=tiptoe/...=-S", "tiptoe/game/sim", "tiptoe/game/headless/pilot", "tiptoe/game/headless/contract")
	check(t, err)
	if !strings.Contains(string(assembly), "FMULS") {
		t.Fatal("the compiler printed no arithmetic")
	}
	for _, fused := range regexp.MustCompile(`\((\S+\.go:\d+)\)\s+FN?M(?:ADD|SUB)`).FindAllSubmatch(assembly, -1) {
		t.Errorf("%s: round the product first, with geom.Mul or a conversion", fused[1])
	}
}
