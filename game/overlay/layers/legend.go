package layers

import (
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/panel"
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
func (l Layer) Legend() []panel.LegendEntry {
	entry := func(mark panel.Mark, ink ui.Color, text string) panel.LegendEntry {
		return panel.LegendEntry{Mark: mark, Ink: ink, Text: text}
	}
	wakes := []panel.LegendEntry{entry(panel.Ring, Asleep, "asleep")}
	for reason := range tree.Reason(tree.Reasons) {
		wakes = append(wakes, entry(panel.Dot, ReasonColor(reason), reason.String()))
	}
	byAttitude := func(mark panel.Mark) (entries []panel.LegendEntry) {
		for _, attitude := range [...]sense.Attitude{sense.Hostile, sense.Neutral, sense.Friendly} {
			entries = append(entries, entry(mark, AttitudeColor(attitude), attitude.String()))
		}
		return entries
	}
	return [Count][]panel.LegendEntry{
		Wakes: wakes,
		QueryItems: {
			entry(panel.Dot, scoreColor(0), "worst"), entry(panel.Dot, scoreColor(1), "best"),
			entry(panel.Ring, ui.Paper, "picked"), entry(panel.Cross, ui.Danger, "dropped"),
		},
		Cones:      {entry(panel.Dash, ui.Paper, "notices within"), entry(panel.Dash, ui.Caution, "keeps in sight to")},
		SightLines: byAttitude(panel.Dash),
		Hearing:    {entry(panel.Ring, violet, "range for a noise of loudness 1, in the open")},
		Memory:     byAttitude(panel.Square),
		Routes:     {entry(panel.Dash, sky, "route"), entry(panel.Ring, sky, "destination"), entry(panel.Square, ui.Lamp, "patrol stop")},
		Slots:      {entry(panel.Square, lime, "free"), entry(panel.Square, ui.Caution, "held"), entry(panel.Square, ui.Faint, "disabled")},
		Signs:      {entry(panel.NoMark, 0, "their headings, from any distance")},
		Belief:     {entry(panel.Square, beliefColor(0), "the player could be here"), entry(panel.Square, beliefColor(1), "likely")},
		Light:      {entry(panel.Square, shade, "dark enough to hide in"), entry(panel.Square, ui.Lamp, "lit")},
	}[l]
}
