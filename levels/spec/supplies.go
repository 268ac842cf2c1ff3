package spec

import "strings"

// Supplies counts the player's ways to get out of trouble.
type Supplies struct {
	Smoke  int `json:"smoke,omitempty"`
	Wedges int `json:"wedges,omitempty"`
	Shoves int `json:"shoves,omitempty"`
}

// DefaultSupplies is what the player has unless the level says.
var DefaultSupplies = Supplies{Smoke: 1, Wedges: 1, Shoves: 2}

// Wearable reports whether the kind's clothes would fit the player.
func (t *GuardType) Wearable() bool {
	return t.Walks && t.Look.Figure != DogFigure && t.Look.Figure != CameraFigure
}

// Uniform returns the kind whose clothes a name in any letter case means, or nil. No name means a patroller's.
func (k Kinds) Uniform(name string) *GuardType {
	if name == "" {
		name = string(Patroller)
	}
	for i := range k.Guards {
		if t := &k.Guards[i]; strings.EqualFold(string(t.Kind), name) && t.Wearable() {
			return t
		}
	}
	return nil
}
