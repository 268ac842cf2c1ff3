package overlay

import (
	"fmt"
	"slices"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// knowledgePage lists what the selected agent knows, and changes its facts.
type knowledgePage struct {
	*selection
	whatIf *whatIf
	field  *widget.TextInput
	// listed holds the facts that can be clicked, by their rows' keys.
	listed []inspect.Fact
	// outcome tells of the last change.
	outcome panel.Row
}

func (p *knowledgePage) build(k *panel.Kit, lines int) ui.Widget {
	const formLines = 4
	list := k.List(lines-formLines, p.rows)
	list.Press = p.choose
	p.field = k.Field(0, "fact = value", p.change)
	p.outcome = panel.Remark("Click a fact, change its value and press Enter.")
	if p.rewinds() {
		p.outcome.Text += " In the past, the earlier future stays as a ghost."
	}
	return k.Column(list,
		k.Spread(1, k.Label(k.Small.In(ui.Lamp), "What if "), p.field),
		k.List(2, func(rows []panel.Row) []panel.Row { return append(rows, p.outcome) }),
	)
}

// choose puts a fact into the field: a flag with its other value, and any other with its present one.
func (p *knowledgePage) choose(key int) {
	f := p.listed[key]
	value, isFlag := map[string]string{"true": "false", "false": "true"}[f.Value]
	if !isFlag && f.Value != inspect.NotSet {
		value = f.Value
	}
	p.field.SetText(f.Name + " = " + value)
	p.field.CursorMoveEnd()
	p.field.Focus(true)
}

func (p *knowledgePage) change(text string) {
	if err := p.whatIf.setFact(text); err != nil {
		p.outcome = mistakeRow(err)
		return
	}
	p.field.SetText("")
	p.outcome = panel.Remark(fmt.Sprintf("Before tick %d, for %s: %s", p.game.Now, p.game.AgentName(p.number), text))
	p.outcome.Ink = ui.Player
}

func (p *knowledgePage) rows(rows []panel.Row) []panel.Row {
	if p.game.Senses != nil {
		rows = perceptRows(rows, p.agent.Percepts())
	}
	if p.game.Nav != nil {
		rows = append(rows, panel.Header("Route"), panel.Row{Text: p.agent.Route(), Wraps: true})
	}
	facts := p.agent.Facts()
	p.listed = slices.Concat(facts.Declared, facts.Game)
	rows = factRows(rows, "Messages", facts.Messages, nobody)
	rows = factRows(rows, "Facts of its files", facts.Declared, 0)
	return factRows(rows, "Facts of the game", facts.Game, len(facts.Declared))
}

func perceptRows(rows []panel.Row, percepts []inspect.Percept) []panel.Row {
	const most = 6
	rows = append(rows, panel.Header("Percepts"))
	for i, p := range percepts {
		if i == most-1 && len(percepts) > most { // In a crowd they would push the facts out of view.
			rest := panel.Row{Text: fmt.Sprintf("and %d more", len(percepts)-i), Ink: ui.Muted, Mark: panel.Blank}
			for _, p := range percepts[i:] {
				rest.Tip += p.What + " " + p.Where + "; "
			}
			return append(rows, rest)
		}
		row := panel.Row{Text: p.What, Mark: panel.Ring, MarkInk: layers.AttitudeColor(p.Attitude), Cells: [3]panel.Cell{{Text: p.Where, Ink: ui.Muted}}}
		if row.Tip = fmt.Sprintf("%s, %v", p.What, p.Attitude); p.Active {
			row.Mark = panel.Dot
		}
		rows = append(rows, row)
	}
	if len(percepts) == 0 {
		rows = append(rows, panel.Row{Text: "None.", Ink: ui.Muted})
	}
	return rows
}

// factRows gives the rows keys from firstKey on. If that is nobody, they cannot be clicked.
func factRows(rows []panel.Row, title string, facts []inspect.Fact, firstKey int) []panel.Row {
	const longestLine = 48
	if len(facts) > 0 {
		rows = append(rows, panel.Header(title))
	}
	for i, f := range facts {
		if f.Shared {
			f.Name += " (shared)"
		}
		row := panel.Row{Text: f.Name, Ink: ui.Muted, Tip: f.About, Cells: [3]panel.Cell{{Text: f.Value}}}
		if f.Unset {
			row.Cells[0].Ink = ui.Faint
		}
		if len(f.Name)+len(f.Value) > longestLine {
			row = panel.Row{Text: f.Name + ": " + f.Value, Ink: ui.Muted, Tip: f.About, Wraps: true}
		}
		row.Pressable, row.Key = firstKey != nobody, firstKey+i
		rows = append(rows, row)
	}
	return rows
}
