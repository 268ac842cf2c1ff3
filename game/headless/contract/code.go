package contract

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tiptoe/ai/dice"
	generator "tiptoe/levels/generate/contract"
)

// Edition is the first letter of every code. A release in which a code would give another job, because the
// generator, the solver or the rules have changed, takes the next letter.
const Edition = 'A'

// Hardest is the highest difficulty. The lowest is 1.
const Hardest = generator.Hardest

// Code names a contract. Its text, such as "A3-7K2MQX", is the edition, the difficulty, and the seed with a check digit.
type Code struct {
	Difficulty int
	// Seed is that of the match too.
	Seed uint64
}

// digits is Crockford's base 32, which has no letters that look like others. goDigits is that of package strconv.
const digits, goDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "0123456789abcdefghijklmnopqrstuv"

var codeForm = regexp.MustCompile(`^([A-Z])([0-9])-?([0-9A-Z]{2,14})$`)

// OfTheDay returns the contract of the day. The day changes at midnight UTC, so that it is the same everywhere.
func OfTheDay(now time.Time, difficulty int) Code {
	return Code{difficulty, uint64(now.Unix() / (24 * 60 * 60))}
}

// Fresh returns a short code that depends on the moment.
func Fresh(now time.Time, difficulty int) Code {
	const fiveDigits = 1 << 25
	source := dice.New(uint64(now.UnixNano()))
	return Code{difficulty, source.Uint64() % fiveDigits}
}

func (c Code) String() string {
	seed := translate(strconv.FormatUint(c.Seed, len(digits)), goDigits, digits)
	return fmt.Sprintf("%c%d-%s%c", Edition, c.Difficulty, seed, checkDigit(c.Difficulty, seed))
}

// checkDigit changes with any one digit.
func checkDigit(difficulty int, seed string) byte {
	sum := difficulty
	for _, digit := range seed {
		sum = (3*sum + strings.IndexRune(digits, digit)) % len(digits)
	}
	return digits[3*sum%len(digits)]
}

func translate(text, from, to string) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(from, r); i >= 0 {
			return rune(to[i])
		}
		return '?'
	}, text)
}

// IsCode reports whether a level's name has the form of a code, even a mistyped one.
func IsCode(name string) bool { return codeForm.MatchString(strings.ToUpper(name)) }

// Parse reads a code in any letter case, alone or at the end of a link.
func Parse(text string) (Code, error) {
	text = strings.ToUpper(strings.TrimSpace(text))
	parts := codeForm.FindStringSubmatch(text[strings.LastIndex(text, "=")+1:])
	if parts == nil {
		return Code{}, errors.New("that is not a contract's code, which looks like " + Code{3, 7_654_321}.String())
	}
	all := strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(parts[3])
	written, difficulty := all[:len(all)-1], int(parts[2][0]-'0')
	seed, err := strconv.ParseUint(translate(written, digits, goDigits), len(digits), 64)
	switch edition := parts[1][0]; {
	case err != nil || difficulty < 1 || difficulty > Hardest || checkDigit(difficulty, written) != all[len(written)]:
		return Code{}, fmt.Errorf("the code %s is mistyped; compare it with the one that you were given", parts[0])
	case edition != Edition:
		return Code{}, fmt.Errorf("the code %s is from another release of Tiptoe, and this one's start with %c; play it there, or open a replay of it here", parts[0], Edition)
	}
	return Code{difficulty, seed}, nil
}
