package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/game"
)

// program names the variable that makes the test binary act as this program, or as the game without its extension.
const program = "TIPTOE_TEST_PROGRAM"

func TestMain(m *testing.M) {
	switch os.Getenv(program) {
	case "extended":
		main()
	case "plain":
		game.Main()
	}
	os.Exit(m.Run())
}

func run(t *testing.T, which string, args ...string) (output string, ok bool) {
	t.Helper()
	command := exec.CommandContext(t.Context(), os.Args[0], args...)
	command.Env = append(os.Environ(), program+"="+which)
	text, err := command.CombinedOutput()
	return string(text), err == nil
}

func TestTheLevelPassesAStrictCheckOnlyWithTheExtension(t *testing.T) {
	if output, ok := run(t, "extended", "-check", "-strict", "."); !ok || !strings.Contains(output, "plate 1") {
		t.Error(output)
	}
	if output, ok := run(t, "plain", "-check", "vault.yaml"); ok {
		t.Error(output)
	}
}

func TestTheKeeperResetsThePlate(t *testing.T) {
	if output, ok := run(t, "extended", "-test", "."); !ok {
		t.Error(output)
	}
}

func TestARunOverThePlateReplaysOnlyWithTheExtension(t *testing.T) {
	replay := filepath.Join(t.TempDir(), "run.replay")
	output, ok := run(t, "extended", "-bench", "-ticks", "600", "-trace", "-", "-record", replay, "vault.yaml")
	if !ok || !strings.Contains(output, `"kind":"fact","name":"pressed_plate"`) {
		t.Fatal(output)
	}
	if output, ok := run(t, "extended", "-bench", "-poll", "-replay", replay); !ok || !strings.Contains(output, "agrees with all") {
		t.Error(output)
	}
	if output, ok := run(t, "plain", "-bench", "-replay", replay); ok || !strings.Contains(output, `the extension "plates", which this program lacks`) {
		t.Error(output)
	}
}
