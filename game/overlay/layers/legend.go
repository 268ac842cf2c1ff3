package layers

import (
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
	"tiptoe/sense"
)

// Layer is one kind of drawing.
type Layer int

// The layers. Those from Cones to Routes are drawn guard by guard.
const (
	Wakes Layer = iota
	QueryItems
	Cones
	SightLines
	Hearing
	Memory
	Routes
	Slots
	Signs
	Belief
	Light
	// Count is how many there are.
	Count
)

// Colours that the game's palette has no meaning for.
const (
	// Asleep marks a tree that had no pass.
	Asleep ui.Color = 0x7f93bdff
	violet ui.Color = 0xb79cffff
	sky    ui.Color = 0x4db8ffff
	lime   ui.Color = 0x86e85fff
	straw  ui.Color = 0xfff59aff
	pink   ui.Color = 0xff62d0ff
	shade  ui.Color = 0x3550e0ff
)

// ReasonColor returns the colour of a wake's reason.
func ReasonColor(reason tree.Reason) ui.Color {
	return [tree.Reasons]ui.Color{
		tree.ReasonStart: violet, tree.ReasonFact: sky, tree.ReasonTask: lime, tree.ReasonTimer: straw, tree.ReasonPoll: pink,
	}[reason]
}

// AttitudeColor returns the colour of what is perceived with an attitude.
func AttitudeColor(attitude sense.Attitude) ui.Color {
	switch attitude {
	case sense.Hostile:
		return ui.Danger
	case sense.Friendly:
		return lime
	}
	return ui.Paper
}

// Info describes a layer.
type Info struct {
	Name      string
	draw      func(*frame)
	drawGuard func(*frame, guard)
}

// Info returns the layer's description.
func (l Layer) Info() Info {
	return [Count]Info{
		Wakes:      {Name: "Awake and asleep", draw: (*frame).wakes},
		QueryItems: {Name: "Query items of the inspected guard", draw: (*frame).queryItems},
		Cones:      {Name: "Cones and lose range", drawGuard: (*frame).cones},
		SightLines: {Name: "Sight lines", drawGuard: (*frame).sightLines},
		Hearing:    {Name: "Hearing", drawGuard: (*frame).hearing},
		Memory:     {Name: "Remembered places", drawGuard: (*frame).memory},
		Routes:     {Name: "Routes", drawGuard: (*frame).route},
		Slots:      {Name: "Slots", draw: (*frame).slotStates},
		Signs:      {Name: "Signs", draw: (*frame).signs},
		Belief:     {Name: "Search belief", draw: (*frame).belief},
		Light:      {Name: "Light", draw: (*frame).lighting},
	}[l]
}

// Legend says what the layer's shapes and colours mean.
func (l Layer) Legend() []sheet.Chip {
	chip := func(mark sheet.Mark, ink ui.Color, text string) sheet.Chip {
		return sheet.Chip{Mark: mark, Ink: ink, Text: text}
	}
	wakes := []sheet.Chip{chip(sheet.Ring, Asleep, "asleep")}
	for reason := range tree.Reason(tree.Reasons) {
		wakes = append(wakes, chip(sheet.Dot, ReasonColor(reason), reason.String()))
	}
	byAttitude := func(mark sheet.Mark) (chips []sheet.Chip) {
		for _, attitude := range [...]sense.Attitude{sense.Hostile, sense.Neutral, sense.Friendly} {
			chips = append(chips, chip(mark, AttitudeColor(attitude), attitude.String()))
		}
		return chips
	}
	return [Count][]sheet.Chip{
		Wakes: wakes,
		QueryItems: {
			chip(sheet.Dot, scoreColor(0), "worst"), chip(sheet.Dot, scoreColor(1), "best"),
			chip(sheet.Ring, ui.Paper, "picked"), chip(sheet.Cross, ui.Danger, "dropped"),
		},
		Cones:      {chip(sheet.Dash, ui.Paper, "notices within"), chip(sheet.Dash, ui.Caution, "keeps in sight to")},
		SightLines: byAttitude(sheet.Dash),
		Hearing:    {chip(sheet.Ring, violet, "range for a noise of loudness 1, in the open")},
		Memory:     byAttitude(sheet.Square),
		Routes:     {chip(sheet.Dash, sky, "route"), chip(sheet.Ring, sky, "destination"), chip(sheet.Square, ui.Lamp, "patrol stop")},
		Slots:      {chip(sheet.Square, lime, "free"), chip(sheet.Square, ui.Caution, "held"), chip(sheet.Square, ui.Faint, "disabled")},
		Signs:      {chip(sheet.NoMark, 0, "their headings, from any distance")},
		Belief:     {chip(sheet.Square, beliefColor(0), "the player could be here"), chip(sheet.Square, beliefColor(1), "likely")},
		Light:      {chip(sheet.Square, shade, "dark enough to hide in"), chip(sheet.Square, ui.Lamp, "lit")},
	}[l]
}
