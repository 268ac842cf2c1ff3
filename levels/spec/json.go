package spec

import (
	"encoding/json"
	"strconv"
)

// Replays store kinds as words. Format 1 stored their places in these lists.
var (
	numberedGuardKinds = []string{"patroller", "sentry", "camera", "dog"}
	numberedThingKinds = []string{"exit", "loot", "door", "key", "lamp", "hiding_place", "armory", "alarm_panel", "sign", "coin"}
)

// UnmarshalJSON reads a kind's word or number. Whether there is such a kind is for the level's catalogue to say.
func (k *GuardKind) UnmarshalJSON(text []byte) error {
	return unmarshalKind(text, numberedGuardKinds, (*string)(k))
}

// UnmarshalJSON reads a kind's word or number. Whether there is such a kind is for the level's catalogue to say.
func (k *ThingKind) UnmarshalJSON(text []byte) error {
	return unmarshalKind(text, numberedThingKinds, (*string)(k))
}

func unmarshalKind(text []byte, numbered []string, word *string) error {
	if index, err := strconv.Atoi(string(text)); err == nil && index >= 0 && index < len(numbered) {
		*word = numbered[index]
		return nil
	}
	return json.Unmarshal(text, word)
}
