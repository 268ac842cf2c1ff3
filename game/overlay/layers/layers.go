// Package layers draws what the AI knows and does onto the game's picture. It only reads the game.
//
// Keep a [Painter], add the game's own layers with [Painter.Add], and call [Painter.Draw]
// every frame. [Painter.Build] makes the switches and the legend.
package layers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// maxDetailed is how many agents get the layers that are drawn agent by agent.
const maxDetailed = 40

// Layer is one kind of drawing. It has either Draw or DrawAgent.
type Layer struct {
	// Name labels its switch. The game's word for an agent takes the place of "{agent}".
	Name   string
	On     bool
	Legend []panel.Row
	// OnTop puts it above the layers that are there already, and not below.
	OnTop bool
	Draw  func(*Frame)
	// DrawAgent is called for the inspected agent, and for those nearest the middle of the screen.
	DrawAgent func(*Frame, Agent)
}

// Key returns an entry of a legend.
func Key(mark panel.Mark, ink ui.Color, text string) panel.Row {
	return panel.Row{Mark: mark, MarkInk: ink, Text: text}
}

// Painter draws layers and keeps what can be reused between frames.
type Painter struct {
	// Routes is the layer of routes, or nil in a game without navigation.
	Routes *Layer

	game *inspect.Game
	// layers are in the order of the legend: what matters most comes first, and is drawn on top.
	layers []*Layer
	// onlySelected limits the agent-by-agent layers to the inspected agent.
	onlySelected bool
	frame        Frame
	detailed     []Agent
}

// New returns a painter with a layer for each of the systems that a game has.
func New(game *inspect.Game) *Painter {
	p := &Painter{game: game}
	p.addBuiltIn()
	return p
}

// Add adds a layer, and returns it. Call it before [Painter.Build].
func (p *Painter) Add(layer Layer) *Layer {
	at := len(p.layers)
	if layer.OnTop {
		at = 0
	}
	p.layers = slices.Insert(p.layers, at, &layer)
	return &layer
}

// Draw draws the layers that are on, and returns what there is to say of the spot under the cursor.
func (p *Painter) Draw(screen *ebiten.Image, scene Scene) (tip string) {
	f := &p.frame
	f.begin(p.game, screen, scene)
	p.chooseDetailed()
	f.ghosts()
	for _, layer := range slices.Backward(p.layers) {
		if layer.On && layer.Draw != nil {
			layer.Draw(f)
		} else if layer.On {
			for _, a := range p.detailed {
				layer.DrawAgent(f, a)
			}
		}
	}
	f.drawTags()
	f.selection()
	f.Batch.Flush(screen)
	f.Captions.Flush(screen)
	return f.Tip
}

func (p *Painter) chooseDetailed() {
	f := &p.frame
	p.detailed = p.detailed[:0]
	if !p.onlySelected && slices.ContainsFunc(p.layers, func(l *Layer) bool { return l.On && l.DrawAgent != nil }) {
		p.keepNearest()
	}
	if !f.Selected.IsZero() && !slices.ContainsFunc(p.detailed, func(a Agent) bool { return a.ID == f.Selected }) {
		p.detailed = append(p.detailed, Agent{ID: f.Selected, Number: p.game.Agents.Number(f.Selected)})
	}
	for i := range p.detailed {
		p.detailed[i].Place = f.Drawn(p.detailed[i].ID)
	}
}

// keepNearest keeps the visible agents who are nearest the middle, in order of distance.
func (p *Painter) keepNearest() {
	away := func(a Agent) float32 { return a.Place.DistSq(p.frame.Camera.Center) }
	for _, a := range p.frame.Visible {
		if len(p.detailed) == maxDetailed {
			if away(a) >= away(p.detailed[maxDetailed-1]) {
				continue
			}
			p.detailed = p.detailed[:maxDetailed-1]
		}
		at, _ := slices.BinarySearchFunc(p.detailed, a, func(a, b Agent) int { return cmp.Compare(away(a), away(b)) })
		p.detailed = slices.Insert(p.detailed, at, a)
	}
}

// Name is the title of the painter's tab.
func (*Painter) Name() string { return "Layers" }

// Build returns the painter's tab: a switch and a legend for each layer.
func (p *Painter) Build(k *panel.Kit) ui.Widget {
	page := k.Column()
	for _, layer := range p.layers {
		page.AddChild(k.Switch(p.game.Word(layer.Name), &layer.On), k.Legend(layer.Legend...))
	}
	page.AddChild(k.Rule(), k.Switch(p.game.Word("Only the inspected {agent}"), &p.onlySelected),
		k.Legend(panel.Row{Text: fmt.Sprintf("or else cones to routes for the %d nearest the middle", maxDetailed)}))
	return page
}
