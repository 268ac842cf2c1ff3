package contract_test

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"tiptoe/levels"
	"tiptoe/levels/generate/contract"
)

func generate(t *testing.T, seed uint64, difficulty, candidate int) contract.Draft {
	t.Helper()
	draft, err := contract.Generate(seed, difficulty, candidate)
	if err != nil {
		t.Fatal(err)
	}
	return draft
}

func parse(t *testing.T, text []byte) *levels.Level {
	t.Helper()
	level, err := levels.Parse("contract", text, nil, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestTwelveSeedsInARowGiveTwelveKindsOfPlace(t *testing.T) {
	var kinds []string
	for seed := range uint64(12) {
		kinds = append(kinds, generate(t, 100+seed, 2, 0).Place)
	}
	if slices.Sort(kinds); len(slices.Compact(slices.Clone(kinds))) != 12 {
		t.Errorf("the places are %v", kinds)
	}
}

func TestCandidatesAreOtherPlansOfTheSameKindOfPlace(t *testing.T) {
	first, second := generate(t, 7, 2, 0), generate(t, 7, 2, 1)
	if first.Place != second.Place || slices.Equal(parse(t, first.YAML).Tiles, parse(t, second.YAML).Tiles) {
		t.Errorf("the candidates are a %s and a %s, or have one plan", first.Place, second.Place)
	}
}

func TestTheStaffGrowsFromADozenToHundreds(t *testing.T) {
	for i, want := range [][2]int{{12, 20}, {26, 45}, {55, 95}, {110, 170}, {200, 320}} {
		for seed := range uint64(2) {
			if got := len(parse(t, generate(t, seed, i+1, 0).YAML).Guards); got < want[0] || got > want[1] {
				t.Errorf("seed %d at difficulty %d has %d guards, want %d to %d", seed, i+1, got, want[0], want[1])
			}
		}
	}
}

func TestASavedContractLoadsAsItWas(t *testing.T) {
	for seed := range uint64(4) {
		level := parse(t, generate(t, seed, 3, 0).YAML)
		saved := levels.Marshal(level)
		again := parse(t, saved)
		if !bytes.Equal(levels.Marshal(again), saved) || !slices.Equal(again.Tiles, level.Tiles) || !slices.Equal(again.Things, level.Things) {
			t.Errorf("seed %d changes when it is saved", seed)
		}
	}
}

func TestADifficultyOutOfRangeIsRefused(t *testing.T) {
	for _, difficulty := range []int{-1, 0, contract.Hardest + 1} {
		if _, err := contract.Generate(1, difficulty, 0); err == nil {
			t.Errorf("difficulty %d is accepted", difficulty)
		}
	}
}

var update = flag.Bool("update", false, "rewrite the digest of the generator's levels")

func TestSeedsGiveTheLevelsThatTheyAlwaysHave(t *testing.T) {
	const file = "testdata/digest"
	sum := sha256.New()
	for seed := range 12 {
		sum.Write(generate(t, uint64(seed), 3, 0).YAML)
	}
	got := fmt.Appendf(nil, "%x\n", sum.Sum(nil)[:8])
	if *update {
		if err := os.WriteFile(file, got, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || !bytes.Equal(bytes.TrimSpace(got), bytes.TrimSpace(want)) {
		t.Errorf("the digest is %q, want %q (%v); run this test with -update and, if a release has the old levels, raise Edition in game/headless/contract", got, want, err)
	}
}
