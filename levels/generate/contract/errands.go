package contract

import "fmt"

// errand is a goal that follows the prize.
type errand struct {
	// kind is that of the goal, and text has a %s for the target.
	kind, target, text string
}

var errands = []errand{
	{"steal", "Strongbox", "Take the %s"},
	{"steal", "Bundle of Letters", "Take the %s"},
	{"steal", "Account Book", "Take the %s"},
	{"plant", "receipt", "Leave the forged %s"},
	{"plant", "glove", "Leave a rival's %s"},
	{"free", "Sparrow", "Free %s"},
}

// addErrand sets an errand in a room, and reports whether there was space.
func (h *heist) addErrand(e errand, a *area) bool {
	at, found := h.stopIn(a)
	switch e.kind {
	case "steal":
		h.add(at, fmt.Sprintf("kind: loot, name: %q, value: %d", e.target, 300*h.difficulty))
	case "plant":
		h.add(at, "kind: spot, name: "+e.target)
	case "free":
		h.captives = append(h.captives, fmt.Sprintf("at: %s, kind: captive, name: %s", tileText(at), e.target))
	}
	h.addGoal(fmt.Sprintf("kind: %s, target: %q, then: true", e.kind, e.target), fmt.Sprintf(e.text, e.target), a)
	return found
}

func (h *heist) addGoal(keys, text string, in *area) {
	h.goals, h.orders = append(h.goals, fmt.Sprintf("%s, text: %q", keys, text)), append(h.orders, text+" in the "+h.describe(in)+".")
}
