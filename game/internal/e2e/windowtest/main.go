//go:build !js

// Package windowtest drives the real game binary from tests: it presses keys,
// clicks, advances ticks and takes screenshots. The game runs as a guest of
// Ebitengine's exp/vmhost, so it moves only when told to.
//
// Call [Main] from TestMain and [Start] in each test. Tests must not be parallel.
// With TIPTOE_SHOTS set to a folder, [Game.Keep] saves its pictures there.
package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tiptoe/game/internal/e2e/windowtest/display"
)

// folderVariable passes the folder for the game's binary from [Main] to [Start].
const folderVariable = "TIPTOE_TEST_FOLDER"

// Main is [display.Run] for tests that start the game.
func Main(m *testing.M) int {
	folder, err := os.MkdirTemp("", "tiptoe")
	if err == nil {
		defer func() { _ = os.RemoveAll(folder) }()
		err = os.Setenv(folderVariable, folder)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "windowtest:", err)
		return 1
	}
	return display.Run(m)
}

// builtGame returns the game's binary, which the first test to ask builds.
func builtGame(t *testing.T) string {
	t.Helper()
	folder := os.Getenv(folderVariable)
	if folder == "" {
		t.Fatal("call windowtest.Main from TestMain")
	}
	binary := filepath.Join(folder, "tiptoe.exe")
	if _, err := os.Stat(binary); err != nil {
		build := exec.Command("go", "build", "-tags=ebitenginevmguest", "-buildvcs=false", "-ldflags=-w", "-o", binary, "tiptoe")
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("building the game: %v\n%s", err, out)
		}
	}
	return binary
}
