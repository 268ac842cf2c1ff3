package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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

func TestTheKeeperResetsThePlateAndTheRunReplays(t *testing.T) {
	level, replay := filepath.Join(t.TempDir(), "vault.yaml"), filepath.Join(t.TempDir(), "run.replay")
	if err := os.CopyFS(filepath.Dir(level), os.DirFS(".")); err != nil {
		t.Fatal(err)
	}
	// The player stands behind a wall, on a second plate.
	text, err := os.ReadFile(level)
	if err == nil {
		err = os.WriteFile(level, append(text, "things: [{at: [1, 1], kind: plate}]\n"...), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	output, ok := run(t, "extended", "-bench", "-scenario", "idle", "-ticks", "900", "-trace", "-", "-record", replay, level)
	if !ok || !regexp.MustCompile(`(?s)"name":"say".*"kind":"start","name":"go_to"`).MatchString(output) {
		t.Fatal(output)
	}
	if output, ok := run(t, "extended", "-bench", "-poll", "-replay", replay); !ok || !strings.Contains(output, "agrees with all") {
		t.Error(output)
	}
	if output, ok := run(t, "plain", "-bench", "-replay", replay); ok || !strings.Contains(output, `the extension "plates", which this program lacks`) {
		t.Error(output)
	}
}
