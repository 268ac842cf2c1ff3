package contract_test

import (
	"testing"

	"tiptoe/game/headless/contract"
)

func FuzzCode(f *testing.F) {
	for _, seed := range []string{contract.Code{Difficulty: 3, Seed: 7_654_321}.String(), "?level=" + contract.Code{Difficulty: 1, Seed: 1<<64 - 1}.String(), "a1oo", "B5-ILO"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		code, err := contract.Parse(text)
		if err != nil {
			return
		}
		if again, err := contract.Parse(code.String()); err != nil || again != code || code.Difficulty < 1 || code.Difficulty > contract.Hardest {
			t.Errorf("%q is read as %v, and that as %v (error: %v)", text, code, again, err)
		}
	})
}
