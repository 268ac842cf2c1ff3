package contract_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"tiptoe/game/headless/contract"
)

func TestACodeReadsBackHoweverItIsTyped(t *testing.T) {
	for i, seed := range []uint64{0, 1, 32, 1057, 7_654_321, math.MaxUint64} {
		code := contract.Code{Difficulty: 1 + i%contract.Hardest, Seed: seed}
		text := code.String()
		for _, typed := range []string{
			text, " " + strings.ToLower(text) + "\n", strings.Replace(text, "-", "", 1), "https://example.org/tiptoe/?level=" + text,
			text[:3] + strings.NewReplacer("0", "o", "1", "l").Replace(text[3:]),
		} {
			if got, err := contract.Parse(typed); got != code || err != nil {
				t.Errorf("%q reads as %+v, %v; want %+v", typed, got, err, code)
			}
		}
	}
}

func TestAnyOneWrongCharacterIsNoticed(t *testing.T) {
	text := contract.Code{Difficulty: 3, Seed: 7_654_321}.String()
	for i := range text {
		for _, wrong := range "0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
			typed := text[:i] + string(wrong) + text[i+1:]
			if _, err := contract.Parse(typed); err == nil && typed != text && text[i] != '-' {
				t.Errorf("%s passes for %s", typed, text)
			}
		}
	}
}

func TestARefusalSaysWhatIsWrongWithACode(t *testing.T) {
	good := contract.Code{Difficulty: 2, Seed: 99}.String()
	for typed, want := range map[string]string{
		"": "not a contract's code", "fortress": "not a contract's code", "Z" + good[1:]: "another release",
		good[:3] + "ZZZZZZZZZZZZZZ": "mistyped", good[:1] + "9" + good[2:]: "mistyped",
	} {
		if _, err := contract.Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

func TestTheContractOfTheDayIsTheSameEverywhereUntilMidnightUTC(t *testing.T) {
	morning := time.Date(2027, 3, 4, 0, 0, 0, 0, time.UTC)
	evening := morning.Add(24*time.Hour - time.Second).In(time.FixedZone("east", 11*3600))
	if today := contract.OfTheDay(morning, 2); today != contract.OfTheDay(evening, 2) || today == contract.OfTheDay(evening.Add(time.Second), 2) {
		t.Errorf("%v is not the contract of exactly one day", today)
	}
}
