package levels

import (
	"strings"

	"tiptoe/world"
)

var (
	guardKindNames = []string{"patroller", "sentry", "camera", "dog"}
	thingKindNames = []string{
		"exit", "loot", "door", "key", "lamp", "hiding_place", "armory", "alarm_panel", "sign", "coin",
	}
	// compass lists the directions 45 degrees apart, clockwise from east.
	compass = []string{"east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"}
	// tileNames are the kinds of thing that only set their tile.
	tileNames = map[string]world.Tile{"wall": world.Wall, "window": world.Window, "cover": world.Cover}
	// spellings maps other words that people use to ours.
	spellings = map[string]string{
		"hidingplace": "hiding_place", "hidingspot": "hiding_place", "hiding": "hiding_place",
		"hideout": "hiding_place", "hide": "hiding_place",
		"alarmpanel": "alarm_panel", "alarm": "alarm_panel", "panel": "alarm_panel",
		"armoury": "armory", "lowcover": "cover", "playerstart": "player", "patrol": "patroller",
		"e": "east", "se": "southeast", "s": "south", "sw": "southwest",
		"w": "west", "nw": "northwest", "n": "north", "ne": "northeast",
		"right": "east", "down": "south", "left": "west", "up": "north",
	}
)

// String returns the kind as a level file writes it.
func (k GuardKind) String() string { return guardKindNames[k] }

// String returns the kind as a level file writes it.
func (k ThingKind) String() string { return thingKindNames[k] }

// ourWord returns our spelling of a word, whatever its letter case and
// whether its parts are joined by spaces, hyphens, underscores or nothing.
func ourWord(word string) string {
	word = strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return r
	}, strings.ToLower(word))
	if ours, ok := spellings[word]; ok {
		return ours
	}
	return word
}
