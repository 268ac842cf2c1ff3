package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/game/headless/contract"
	"tiptoe/levels"
)

// contractLevel is the name by which -level asks for the contract of -difficulty and -seed.
const contractLevel = "contract"

// resolveContract gives a contract its one name, which is its code, and the match that code's seed.
func (f *flags) resolveContract(given []string) error {
	byFlags, byCode := strings.EqualFold(f.level, contractLevel), contract.IsCode(f.level)
	code := contract.Code{Difficulty: f.difficulty, Seed: f.seed}
	switch {
	case !byFlags && slices.Contains(given, "difficulty"):
		return errors.New("-difficulty only works with -level contract")
	case byFlags && (f.difficulty < 1 || f.difficulty > contract.Hardest):
		return fmt.Errorf("-difficulty is %d; give 1 to %d", f.difficulty, contract.Hardest)
	case len(f.files) > 1 && slices.ContainsFunc(f.files, contract.IsCode), len(f.files) > 1 && slices.Contains(f.files, contractLevel):
		return errors.New("-check takes a contract alone; name just one level")
	case byCode && slices.Contains(given, "seed"):
		return errors.New("a contract's code holds its seed; leave -seed out")
	case byCode:
		var err error
		if code, err = contract.Parse(f.level); err != nil {
			return err
		}
	case !byFlags:
		return nil
	}
	f.level, f.files, f.difficulty, f.seed = code.String(), []string{code.String()}, code.Difficulty, code.Seed
	return nil
}

// levelFor names the level of the command line for a seed. Each seed has a contract of its own.
func (f *flags) levelFor(seed uint64) string {
	if contract.IsCode(f.level) {
		return contract.Code{Difficulty: f.difficulty, Seed: seed}.String()
	}
	return f.level
}

func (f *flags) openLevel(ctx context.Context, seed uint64) (*levels.Level, error) {
	level, err := contract.Open(ctx, f.levelFor(seed), f.extensions.LevelOptions(seed, f.guards))
	if err != nil {
		return nil, err
	}
	return level, f.checkLevelFiles(level)
}
