package layers

import (
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
	"tiptoe/sense"
)

// Colours that the game's palette has no meaning for.
const (
	// Asleep marks a tree that had no pass.
	Asleep ui.Color = 0x7f93bdff
	Violet          = ui.StartWake
	Sky             = ui.FactWake
	Lime            = ui.TaskWake
	Straw           = ui.TimerWake
	Shade  ui.Color = 0x3550e0ff
)

// AttitudeColor returns the colour of what is perceived with an attitude.
func AttitudeColor(attitude sense.Attitude) ui.Color {
	switch attitude {
	case sense.Hostile:
		return ui.Danger
	case sense.Friendly:
		return Lime
	}
	return ui.Paper
}

func (p *Painter) addBuiltIn() {
	p.Add(Layer{Name: "Awake and asleep", On: true, Draw: (*Frame).wakes, Legend: wakeLegend()})
	if p.game.Queries != nil {
		p.Add(Layer{Name: "Query items of the inspected {agent}", On: true, Draw: (*Frame).queryItems, Legend: []panel.Row{
			Key(panel.Dot, scoreColor(0), "worst"), Key(panel.Dot, scoreColor(1), "best"), Key(panel.Ring, ui.Paper, "picked"), Key(panel.Cross, ui.Danger, "dropped"),
		}})
	}
	if p.game.Senses != nil {
		p.Add(Layer{Name: "Cones and lose range", DrawAgent: (*Frame).cones, Legend: []panel.Row{
			Key(panel.Dash, ui.Paper, "notices within"), Key(panel.Dash, ui.Caution, "keeps in sight to"),
		}})
		p.Add(Layer{Name: "Sight lines", DrawAgent: (*Frame).sightLines, Legend: attitudeLegend(panel.Dash)})
		p.Add(Layer{Name: "Hearing", DrawAgent: (*Frame).hearing, Legend: []panel.Row{Key(panel.Ring, Violet, "range for a noise of loudness 1, in the open")}})
		p.Add(Layer{Name: "Remembered places", DrawAgent: (*Frame).memory, Legend: attitudeLegend(panel.Square)})
	}
	if p.game.Nav != nil {
		p.Routes = p.Add(Layer{Name: "Routes", DrawAgent: (*Frame).route, Legend: []panel.Row{Key(panel.Dash, Sky, "route"), Key(panel.Ring, Sky, "destination")}})
	}
	if p.game.Slots != nil {
		p.Add(Layer{Name: "Slots", Draw: (*Frame).slotStates, Legend: []panel.Row{
			Key(panel.Square, Lime, "free"), Key(panel.Square, ui.Caution, "held"), Key(panel.Square, ui.Faint, "disabled"),
		}})
	}
}

func wakeLegend() []panel.Row {
	legend := []panel.Row{Key(panel.Ring, Asleep, "asleep")}
	for reason := range tree.Reason(tree.Reasons) {
		legend = append(legend, Key(panel.Dot, ui.ReasonColor(reason), reason.String()))
	}
	return legend
}

func attitudeLegend(mark panel.Mark) (legend []panel.Row) {
	for _, attitude := range [...]sense.Attitude{sense.Hostile, sense.Neutral, sense.Friendly} {
		legend = append(legend, Key(mark, AttitudeColor(attitude), attitude.String()))
	}
	return legend
}
