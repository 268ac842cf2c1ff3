package overlay

import (
	"errors"
	"fmt"
	"strings"

	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/overlay/whatif"
	"tiptoe/game/ui"
)

// WhatIf makes a change to the game between ticks. If that is in the past, the input that followed is kept,
// the earlier future stays as a ghost, and the first tick at which the two differ is marked.
func (o *Overlay) WhatIf(change func() error) error {
	inPast := o.game.Now < o.end()
	err := o.whatIf.try(change)
	if err == nil && inPast && o.whatIf.ghost != nil && o.layout.openPane != nil { // The pane hides the ghost and its strip.
		o.Notify("Compared with the earlier future. " + o.whatIf.verdict() + ".")
	}
	return err
}

// whatIf holds the ghost of the latest change to the past.
type whatIf struct {
	*target
	time   *timeControl
	camera *cameraControl
	// ghost is nil while there is none.
	ghost *whatif.Ghost
}

func (w *whatIf) try(change func() error) (err error) {
	inPast := w.game.Now < w.end()
	if w.ghost, err = whatif.Try(&w.game, w.ghost, change); inPast {
		w.meter.Sync()
		w.jumps++ // Looking ahead has restored snapshots.
	}
	return err
}

// setFact carries out text such as "laps = 3" for the inspected agent.
func (w *whatIf) setFact(text string) error {
	name, value, _ := strings.Cut(text, "=")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	agent, present := w.game.Agents.ByNumber(w.camera.number)
	if name == "" || value == "" || !present {
		return errors.New("write a fact and its value, as in laps = 3")
	}
	return w.try(func() error { return w.Files.SetFact(agent, name, value) })
}

func (w *whatIf) afterTick() {
	if w.ghost != nil {
		w.ghost.Follow(&w.game)
	}
}

func (w *whatIf) differs() bool {
	if w.ghost == nil {
		return false
	}
	_, found := w.ghost.First()
	return found
}

// verdict says where the ghost first differs.
func (w *whatIf) verdict() string {
	if first, found := w.ghost.First(); found {
		return fmt.Sprintf("Tick %d differs: %s", first.Tick, w.game.AgentName(first.Agent))
	}
	return fmt.Sprint("No difference up to tick ", w.ghost.End())
}

func (w *whatIf) goToDifference() {
	if first, found := w.ghost.First(); found {
		w.time.goTo(first.Tick + 1)
		w.camera.reveal(first.Agent)
	}
}

// build returns the strip that tells of the ghost.
func (w *whatIf) build(k *panel.Kit) ui.Widget {
	const width = 324
	return k.Panel(width, k.Spread(0,
		k.List(2, w.rows),
		k.Column(k.WithTip(k.Button("Go there", w.goToDifference).EnabledWhen(w.differs), "Pause just after the first difference.")),
		k.Column(k.WithTip(k.Icon(panel.CloseIcon, func() { w.ghost = nil }), "Dismiss the ghost. The change stays.")),
	))
}

func (w *whatIf) rows(rows []panel.Row) []panel.Row {
	if w.ghost == nil {
		return rows
	}
	verdict := panel.Row{Text: w.verdict(), Mark: panel.Blank, Ink: ui.Muted}
	if w.differs() {
		verdict = panel.Row{Text: verdict.Text, Tip: verdict.Text, Mark: panel.Unfolded, MarkInk: ui.Danger}
	}
	return append(rows, panel.Row{
		Text: fmt.Sprintf("Ghost of ticks %d to %d", w.ghost.From, w.ghost.End()), Style: panel.Strong, Mark: panel.Dash, MarkInk: layers.Ghost,
	}, verdict)
}
