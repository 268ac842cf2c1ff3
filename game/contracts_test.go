package game

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/game/headless/contract"
)

func runContract(args ...string) (status int, output string) {
	var out bytes.Buffer
	return run(args, &out, &out), out.String()
}

func TestAContractIsTheSameByFlagsAndByCodeAndItsReplayOpens(t *testing.T) {
	code, file := contract.Code{Difficulty: 1, Seed: 9}.String(), filepath.Join(t.TempDir(), "run.replay")
	status, byFlags := runContract("-check", "-level", "contract", "-seed", "9", "-difficulty", "1")
	if _, byCode := runContract("-check", strings.ToLower(code)); status != done || byFlags != byCode || !strings.Contains(byCode, code) {
		t.Errorf("status %d; by flags:\n%s\nby code:\n%s", status, byFlags, byCode)
	}
	for _, args := range [][]string{{"-solve", code, "-workers", "1", "-record", file}, {"-bench", "-replay", file}} {
		if status, output := runContract(args...); status != done || !strings.Contains(output, "Ghost") {
			t.Errorf("%v ends with %d:\n%s", args, status, output)
		}
	}
}

func TestMisusedContractFlagsAreRefused(t *testing.T) {
	code := contract.Code{Difficulty: 1, Seed: 9}.String()
	for want, args := range map[string][]string{
		"give 1 to 5":            {"-check", "contract", "-difficulty", "6"},
		"only works with":        {"-check", "fortress", "-difficulty", "2"},
		"holds its seed":         {"-check", code, "-seed", "2"},
		"mistyped":               {"-check", code + "0"},
		"from another release":   {"-check", "Z" + code[1:]},
		"takes a contract alone": {"-check", "contract", "lab"},
	} {
		if status, output := runContract(args...); status != badUsage || !strings.Contains(output, want) {
			t.Errorf("%v ends with %d and %q, want %q", args, status, output, want)
		}
	}
}
