package levels

import (
	"fmt"
	"strconv"
)

// Replays store kinds as words. Format 1 stored their places in these lists.
var (
	numberedGuardKinds = []string{"patroller", "sentry", "camera", "dog"}
	numberedThingKinds = []string{"exit", "loot", "door", "key", "lamp", "hiding_place", "armory", "alarm_panel", "sign", "coin"}
)

// MarshalText returns the kind's word.
func (k GuardKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// MarshalText returns the kind's word.
func (k ThingKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalJSON reads a kind's word or number.
func (k *GuardKind) UnmarshalJSON(text []byte) error {
	index, err := storedKind(text, numberedGuardKinds)
	*k = GuardKind(index)
	return err
}

// UnmarshalJSON reads a kind's word or number.
func (k *ThingKind) UnmarshalJSON(text []byte) error {
	index, err := storedKind(text, numberedThingKinds)
	*k = ThingKind(index)
	return err
}

func storedKind(text []byte, numbered []string) (int, error) {
	for index, word := range numbered {
		if string(text) == strconv.Itoa(index) || string(text) == strconv.Quote(word) {
			return index, nil
		}
	}
	return 0, fmt.Errorf("there is no kind %s", text)
}
