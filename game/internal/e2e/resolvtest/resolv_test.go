package resolvtest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tiptoe/game/headless/bench"
	"tiptoe/game/sim"
)

const module = "github.com/solarlune/resolv"

// patchedVariable is set for a copy of this test that is built against the patched resolv.
const patchedVariable = "TIPTOE_RESOLV_PATCHED"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

// run walks the intruder through the fortress, and counts the guards' percepts of sight.
func run(t *testing.T, seed uint64) (hash string, sightings int) {
	report, err := bench.Run(t.Context(), bench.Config{
		Level: "fortress", Guards: 500, Seed: seed, Scenario: bench.Intruder, Ticks: 900,
		Listen: func(note sim.Event) {
			if note.Name == "sight" && note.Kind == "noticed" {
				sightings++
			}
		},
	})
	if err != nil {
		t.Error(err)
		return "", 0
	}
	return report.Hash, sightings
}

// patchResolv returns a go.mod for the game in which resolv's overlap test always says no.
func patchResolv(t *testing.T) (modFile string) {
	folder := t.TempDir()
	patched := filepath.Join(folder, "resolv")
	check(t, os.CopyFS(patched, os.DirFS(goCommand(t, "list", "-m", "-f", "{{.Dir}}", module))))
	source, err := os.ReadFile(filepath.Join(patched, "utils.go"))
	check(t, err)
	before, after, found := strings.Cut(string(source), "return projection.Overlap(other) > 0")
	if !found {
		t.Fatal("resolv's IsOverlapping has changed; patch its new form")
	}
	check(t, os.WriteFile(filepath.Join(patched, "utils.go"), []byte(before+"return false"+after), 0o600))

	root := filepath.Dir(goCommand(t, "env", "GOMOD"))
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(root, name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(folder, name), text, 0o600))
	}
	modFile = filepath.Join(folder, "go.mod")
	goCommand(t, "mod", "edit", "-replace", module+"="+patched, modFile)
	return modFile
}

func TestGuardsAreBlindWhenResolvsOverlapTestSaysNo(t *testing.T) {
	_, sightings := run(t, 1)
	if os.Getenv(patchedVariable) != "" {
		t.Logf("with the patch: %d sightings", sightings)
		return
	}
	if sightings == 0 {
		t.Fatal("the guards see nothing even with the real resolv")
	}
	t.Setenv(patchedVariable, "1")
	// The game is compiled anew for each patched copy, which is much quicker unoptimised.
	out := goCommand(t, "test", "-modfile", patchResolv(t), "-gcflags=tiptoe/...=-N -l", "-ldflags=-w", "-vet=off", "-count=1", "-v", "-run", "^"+t.Name()+"$")
	if !strings.Contains(out, "with the patch: 0 sightings") {
		t.Errorf("something other than resolv says what is in a cone:\n%s", out)
	}
}

// The race detector is what makes this test strict.
func TestMatchesRunAtTheSameTimeAsTheyDoAlone(t *testing.T) {
	var together, alone [4]string
	var group sync.WaitGroup
	for i := range together {
		group.Go(func() { together[i], _ = run(t, uint64(i)) })
	}
	group.Wait()
	for i := range alone {
		alone[i], _ = run(t, uint64(i))
	}
	if together != alone {
		t.Errorf("together they end in %v, and alone in %v", together, alone)
	}
}
