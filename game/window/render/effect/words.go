package effect

import (
	"cmp"
	"strings"

	"tiptoe/game/sim/view"
)

// messageOf returns what a cue says on screen, if anything. A door's or a key's cue carries the key's name.
func messageOf(cue view.Cue) string {
	switch cue.Kind {
	case view.DoorLocked:
		return "Locked. It needs the " + keyCalled(cue.Text)
	case view.DoorUnlocked:
		return "Unlocked with the " + keyCalled(cue.Text)
	case view.KeyTaken:
		return "You have the " + keyCalled(cue.Text)
	case view.ExitOpened:
		return cmp.Or(cue.Text, "That is all the loot. The exit is open.")
	case view.LootTaken:
		if cue.Text == "" {
			return ""
		}
		return "Taken: " + cue.Text
	case view.GoalMet:
		return "Done: " + cue.Text
	case view.SupplyTaken:
		return "You have a " + cue.Text + "."
	case view.UniformTaken:
		return "In disguise. Walk, keep your distance, and stay clear of captains and dogs."
	case view.OrderPosted:
		return "The order is up. The first guard to see it will pass it on."
	case view.AlarmSet:
		return "It rings in six seconds. Be somewhere else."
	case view.AlarmEnded:
		return "The alarm has died down."
	default:
		return cue.Text
	}
}

func keyCalled(name string) string { return strings.TrimPrefix(name+" key.", " ") }
