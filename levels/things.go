package levels

import (
	"image/color"

	"tiptoe/levels/spec"
	"tiptoe/world"
)

// The built-in kinds of thing.
const (
	Exit        ThingKind = "exit"
	Loot        ThingKind = "loot"
	Door        ThingKind = spec.Door
	Key         ThingKind = "key"
	Lamp        ThingKind = "lamp"
	HidingPlace ThingKind = spec.HidingPlace
	Armory      ThingKind = "armory"
	AlarmPanel  ThingKind = "alarm_panel"
	Sign        ThingKind = "sign"
	Coin        ThingKind = "coin"
	Laser       ThingKind = "laser"
	Spot        ThingKind = spec.Spot
	Uniform     ThingKind = "uniform"
	Restricted  ThingKind = "restricted"
	Bell        ThingKind = "bell"
	OrderBoard  ThingKind = "order_board"
	FuseBox     ThingKind = "fuse_box"
	SmokeBomb   ThingKind = "smoke_bomb"
	Wedge       ThingKind = "wedge"
	Checkpoint  ThingKind = "checkpoint"
)

// thingTypes is in the order that things on one tile take, which replays depend on: add to its end.
var thingTypes = []ThingType{{
	Kind: Exit, Symbol: 'E', Help: "Where the player leaves, once the job is done",
	FillsShape: true, Reach: ReachOne, Mark: Mark{Letter: "E", Color: rgb(120, 235, 110), Large: true},
}, {
	Kind: Loot, Symbol: '$', Help: "What the player must take",
	Properties: []Property{
		{Key: "name", Field: NameField, Help: "what goals and the player call it"},
		{Key: "value", Field: ValueField, Max: spec.MaxValue, Help: "what it adds to the haul"},
		{Key: "optional", Field: OptionalField, Help: "true if it may be left"},
	},
	Changes: true, Reach: ReachAll, Mark: Mark{Letter: "$", Color: rgb(255, 208, 50), Large: true},
}, {
	Kind: Door, Symbol: 'D', Tile: world.Door, Help: "Blocks sight while shut",
	Properties: []Property{
		{Key: "key", Field: NameField, Help: "the name of the key that unlocks it"},
		{Key: "open", Field: OpenField, Help: "true if it starts open"},
	},
	FillsShape: true, Changes: true, Mark: Mark{Letter: "D", Color: rgb(255, 140, 215), Large: true},
}, {
	Kind: Key, Help: "Unlocks the doors that name it",
	Properties: []Property{{Key: "name", Field: NameField, Required: true, Help: "what its doors give as their key"}},
	Changes:    true, Mark: Mark{Letter: "K", Color: rgb(255, 140, 215), Large: true},
}, {
	Kind: Lamp, Symbol: 'L', Help: "Gives light, and can be put out",
	Properties: []Property{{Key: "radius", Field: RadiusField, Max: 256, Help: "the reach of its light in tiles"}},
	Defaults:   Thing{Radius: 5}, Changes: true, Mark: Mark{Letter: "L", Color: rgb(255, 238, 180)},
}, {
	Kind: HidingPlace, Spellings: []string{"hiding_spot", "hiding", "hideout", "hide"}, Symbol: 'H', Help: "Hides the player or a body",
	Mark: Mark{Letter: "H", Color: rgb(120, 175, 150)},
}, {
	Kind: Armory, Spellings: []string{"armoury"}, Symbol: 'A', Help: "Where guards refill their ammunition",
	Mark: Mark{Letter: "A", Color: rgb(140, 170, 250)},
}, {
	Kind: AlarmPanel, Spellings: []string{"alarm", "panel"}, Symbol: '!', Help: "Where guards raise the alarm",
	Mark: Mark{Letter: "!", Color: rgb(255, 100, 100)},
}, {
	Kind: Sign, Help: "Shows its text to a player nearby",
	Properties: []Property{{Key: "text", Field: TextField, Help: "what it says"}},
	Mark:       Mark{Letter: "?", Color: rgb(200, 200, 200)},
}, {
	Kind: Coin, Help: "One more coin to throw",
	Changes: true, Mark: Mark{Letter: "o", Color: rgb(215, 180, 100)},
}, {
	Kind: Laser, Spellings: []string{"tripwire"}, Help: "A beam that raises the alarm when crossed, until it is switched off",
	Properties: []Property{
		{Key: "facing", Field: FacingField, Help: "the way that its beam points"},
		{Key: "range", Field: RadiusField, Max: 24, Help: "the length of its beam in tiles, unless a wall or a shut door ends it"},
	},
	Defaults: Thing{Radius: 12}, Changes: true, Mark: Mark{Letter: "*", Color: rgb(255, 70, 110)},
}, {
	Kind: Spot, Help: "A place that trees know by name",
	Properties: []Property{
		{Key: "name", Field: NameField, Required: true, Help: "what trees call it, which several spots may share"},
		{Key: "facing", Field: FacingField, Help: "where a guard looks from there"},
	},
	Mark: Mark{Letter: "+", Color: rgb(190, 160, 245)},
}, {
	Kind: Checkpoint, Help: "Saves the run when the player comes by, or as soon after as they are safe",
	Properties: []Property{{Key: "radius", Field: RadiusField, Min: 0.5, Max: 24, Help: "how near the player must come, in tiles"}},
	Defaults:   Thing{Radius: 2}, Changes: true, Mark: Mark{Letter: "F", Color: rgb(79, 224, 198)},
}, {
	Kind: Uniform, Help: "Clothes that the player can put on",
	Properties: []Property{{Key: "name", Field: NameField, Help: "the kind of guard that wears them, or else a patroller"}},
	Changes:    true, NeedsClass: true, Mark: Mark{Letter: "U", Color: rgb(127, 156, 232), Large: true},
}, {
	Kind: Restricted, Help: "Puts the room round it off limits, so that no disguise or crowd helps there",
	Properties: []Property{
		{Key: "admits", Field: NameField, Help: "the kind of guard whose uniform does pass"},
		{Key: "range", Field: RadiusField, Max: 24, Help: "how many tiles it reaches, unless walls, windows and doors end it"},
	},
	Defaults: Thing{Radius: 16}, NeedsClass: true, Mark: Mark{Letter: "R", Color: rgb(255, 150, 70)},
}, {
	Kind: Bell, Help: "Calls the guards on their rounds away for a minute",
	Properties: []Property{
		{Key: "name", Field: NameField, Help: "the spot that it calls them to, or else they come to the bell"},
		{Key: "range", Field: RadiusField, Max: 128, Help: "how many tiles it carries, through walls"},
	},
	Defaults: Thing{Radius: 40}, Changes: true, NeedsClass: true, Mark: Mark{Letter: "B", Color: rgb(230, 189, 106), Large: true},
}, {
	Kind: OrderBoard, Help: "Where the player can post one forged order",
	Properties: []Property{{Key: "name", Field: NameField, Required: true, Help: "the spot to which the order sends the guards"}},
	Changes:    true, NeedsClass: true, Mark: Mark{Letter: "O", Color: rgb(234, 223, 196), Large: true},
}, {
	Kind: FuseBox, Help: "Cuts the lamps, lasers and cameras round it until a guard mends it",
	Properties: []Property{{Key: "range", Field: RadiusField, Max: 64, Help: "how many tiles it serves"}},
	Defaults:   Thing{Radius: 12}, Changes: true, NeedsClass: true, Mark: Mark{Letter: "F", Color: rgb(245, 234, 78), Large: true},
}, {
	Kind: SmokeBomb, Help: "One more smoke bomb",
	Changes: true, NeedsClass: true, Mark: Mark{Letter: "s", Color: rgb(190, 200, 215)},
}, {
	Kind: Wedge, Help: "One more door wedge",
	Changes: true, NeedsClass: true, Mark: Mark{Letter: "w", Color: rgb(200, 150, 95)},
}}

func rgb(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }
