package build

import (
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

// Setting is a key of the level as a whole.
type Setting struct {
	Key      string
	IsNumber bool
	Shape    *schema.Schema
	Set      func(*spec.Level, Value)
}

const maxCoins, maxSupplies = 9999, 99

// Settings lists the keys of the level as a whole.
var Settings = []Setting{
	{"name", false, schema.Text().Help("The level's name in the menu. By default, that of its file."), func(l *spec.Level, v Value) {
		if v.Found != Nothing {
			l.Name = v.AsText()
		}
	}},
	{"brief", false, schema.Text().Help("A line or two for the menu."), func(l *spec.Level, v Value) { l.Brief = v.AsText() }},
	{"ambient", true, schema.Number(0, 1).Help("The light everywhere. 1 by default."), func(l *spec.Level, v Value) { l.Ambient = v.Number(0, 1) }},
	{"coins", true, schema.Whole(0, maxCoins).Help("How many coins the player has to throw. 3 by default."),
		func(l *spec.Level, v Value) { l.Coins = v.whole(0, maxCoins) }},
	{"smoke", true, schema.Whole(0, maxSupplies).Help("How many smoke bombs the player has. 1 by default."),
		func(l *spec.Level, v Value) { l.Supplies.Smoke = v.whole(0, maxSupplies) }},
	{"wedges", true, schema.Whole(0, maxSupplies).Help("How many door wedges the player has. 1 by default."),
		func(l *spec.Level, v Value) { l.Supplies.Wedges = v.whole(0, maxSupplies) }},
	{"shoves", true, schema.Whole(0, maxSupplies).Help("How many times the player can shove a guard over. 2 by default."),
		func(l *spec.Level, v Value) { l.Supplies.Shoves = v.whole(0, maxSupplies) }},
}

// ClockSettings lists the keys of the level's clock.
var ClockSettings = []Setting{
	{"start", false, schema.Matching(timeOfDay).Help(`The time of day when play starts. "20:00" by default.`),
		func(l *spec.Level, v Value) { l.Clock.Start = v.timeOfDay() }},
	{"day", false, TimeShape.Help("How long 24 hours take to play. 24m by default, so that a minute is an hour."),
		func(l *spec.Level, v Value) { l.Clock.Day = v.day() }},
}

// SightSetting is a key of a cone of vision.
type SightSetting struct {
	Key, Help string
	Max       float32
	field     func(*spec.Sight) *float32
}

// Set gives the key its value.
func (s SightSetting) Set(sight *spec.Sight, v Value) { *s.field(sight) = v.Number(0, s.Max) }

// SightSettings lists the keys of a cone of vision.
var SightSettings = []SightSetting{
	{"range", "How far it sees, in tiles.", 2 * files.MaxSide, func(s *spec.Sight) *float32 { return &s.Range }},
	{"angle", "The whole width of the cone, in degrees.", 360, func(s *spec.Sight) *float32 { return &s.Angle }},
}
