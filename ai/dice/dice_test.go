package dice_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/dice"
)

func TestTheZeroStreamIsSplitMix64(t *testing.T) {
	var s dice.Source
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestEachSeedAndNameGivesAStreamOfItsOwn(t *testing.T) {
	firsts := map[uint64]bool{}
	for i := range uint64(32 * 32 * 32) {
		s := dice.New(i%32, i/32%32, i/1024)
		firsts[s.Uint64()] = true
	}
	if len(firsts) != 32*32*32 {
		t.Errorf("only %d streams differ", len(firsts))
	}
}

func TestRollsAreEvenOverTheirWholeRange(t *testing.T) {
	s := dice.New(1)
	for name, roll := range map[string]func() int{
		"Intn":    func() int { return s.Intn(6) },
		"Between": func() int { return s.Between(-2, 3) + 2 },
		"Float":   func() int { return int(s.Float() * 6) },
	} {
		var counts [6]int
		for range 60_000 {
			counts[roll()]++
		}
		for _, count := range counts {
			if count < 9500 || count > 10_500 {
				t.Fatalf("%s gives %v", name, counts)
			}
		}
	}
}

func ExampleSource() {
	rolls := dice.New(7)
	saved := rolls
	fmt.Println(rolls.Uint64() == saved.Uint64())
	// Output: true
}
