package layers

import (
	"fmt"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
	"tiptoe/sense"
)

// Layer is one kind of drawing.
type Layer int

// The layers. Those from Cones to Routes are drawn guard by guard.
const (
	Talk Layer = iota
	Wakes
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
	layerCount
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

// table describes each layer. One has either draw, or drawGuard for each detailed guard.
var table = [layerCount]struct {
	name      string
	draw      func(*frame)
	drawGuard func(*frame, guard)
	legend    []panel.Row
}{
	Talk: {"Messages, roles and squads", (*frame).talk, nil, []panel.Row{
		key(panel.Dash, ui.Paper, "just told"), key(panel.Square, straw, "a message's place"), key(panel.Dash, lime, "to its leader"),
	}},
	Wakes: {"Awake and asleep", (*frame).wakes, nil, wakeLegend()},
	QueryItems: {"Query items of the inspected guard", (*frame).queryItems, nil, []panel.Row{
		key(panel.Dot, scoreColor(0), "worst"), key(panel.Dot, scoreColor(1), "best"), key(panel.Ring, ui.Paper, "picked"), key(panel.Cross, ui.Danger, "dropped"),
	}},
	Cones:      {"Cones and lose range", nil, (*frame).cones, []panel.Row{key(panel.Dash, ui.Paper, "notices within"), key(panel.Dash, ui.Caution, "keeps in sight to")}},
	SightLines: {"Sight lines", nil, (*frame).sightLines, attitudeLegend(panel.Dash)},
	Hearing:    {"Hearing", nil, (*frame).hearing, []panel.Row{key(panel.Ring, violet, "range for a noise of loudness 1, in the open")}},
	Memory:     {"Remembered places", nil, (*frame).memory, attitudeLegend(panel.Square)},
	Routes:     {"Routes", nil, (*frame).route, []panel.Row{key(panel.Dash, sky, "route"), key(panel.Ring, sky, "destination"), key(panel.Square, ui.Lamp, "patrol stop")}},
	Slots:      {"Slots", (*frame).slotStates, nil, []panel.Row{key(panel.Square, lime, "free"), key(panel.Square, ui.Caution, "held"), key(panel.Square, ui.Faint, "disabled")}},
	Signs:      {"Signs and spots", (*frame).markup, nil, []panel.Row{{Text: "signs' headings"}, key(panel.Ring, violet, "a spot and its name")}},
	Belief:     {"Search belief", (*frame).belief, nil, []panel.Row{key(panel.Square, beliefColor(0), "the player could be here"), key(panel.Square, beliefColor(1), "likely")}},
	Light:      {"Light", (*frame).lighting, nil, []panel.Row{key(panel.Square, shade, "dark enough to hide in"), key(panel.Square, ui.Lamp, "lit")}},
}

func key(mark panel.Mark, ink ui.Color, text string) panel.Row {
	return panel.Row{Mark: mark, MarkInk: ink, Text: text}
}

func wakeLegend() []panel.Row {
	legend := []panel.Row{key(panel.Ring, Asleep, "asleep")}
	for reason := range tree.Reason(tree.Reasons) {
		legend = append(legend, key(panel.Dot, ReasonColor(reason), reason.String()))
	}
	return legend
}

func attitudeLegend(mark panel.Mark) (legend []panel.Row) {
	for _, attitude := range [...]sense.Attitude{sense.Hostile, sense.Neutral, sense.Friendly} {
		legend = append(legend, key(mark, AttitudeColor(attitude), attitude.String()))
	}
	return legend
}

// Name is the title of the painter's tab.
func (*Painter) Name() string { return "Layers" }

// Build returns the painter's tab: a switch and a legend for each layer.
func (p *Painter) Build(k *panel.Kit) ui.Widget {
	page := k.Column()
	for i, layer := range table {
		page.AddChild(k.Switch(layer.name, &p.On[i]), k.Legend(layer.legend...))
	}
	page.AddChild(k.Rule(), k.Switch("Only the inspected guard", &p.onlySelected),
		k.Legend(panel.Row{Text: fmt.Sprintf("or else cones to routes for the %d nearest the middle", maxDetailed)}))
	return page
}
