//go:build !js

package windowtest_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/ui"
)

// nodePen writes the nodes of the graph while it is not zoomed.
var nodePen = new(ui.Fonts).Pen(ui.Medium, 12, ui.Paper)

// pickRest clicks the condition of the lab's rest, which is the second row of the frame "duty".
func (r reader) pickRest() {
	r.t.Helper()
	title := r.read(r.Frame().Part(400, 300, 1270, 640), new(ui.Fonts).Pen(ui.Bold, 12, ui.Paper), "duty")
	r.Click(title.X+30, title.Y+39)
	r.Tick(3)
}

func (r reader) enter(text string) {
	r.Tick(3)
	r.Type(text)
	r.Press(ebiten.KeyEnter)
	r.Tick(3)
}

func TestTheLabsPolledRoomIsExplainedAndCuredInTheTreeEditor(t *testing.T) {
	r := reading(t, windowtest.Start(t, "-debug", "-record", "run.replay", "lab"))
	r.Tick(90)
	for range 7 {
		r.Press(ebiten.KeyN)
	}
	r.Press(ebiten.KeyT)
	r.Tick(6)
	r.Keep("tree-lab")
	r.pickRest()
	r.Keep("tree-why-not")
	r.read(r.Frame(), r.Strong, "Held back: walked_polled(12) is false.")

	r.pickRest()
	r.enter("tierd")
	r.Keep("tree-mistake")
	r.read(r.Frame(), r.Body, `unknown condition "tierd";`)
	r.Press(ebiten.KeyBackspace, ebiten.KeyBackspace, ebiten.KeyBackspace)
	r.Type("r")
	r.Press(ebiten.KeyD, ebiten.KeyP, ebiten.KeyT) // They neither walk, pause nor close.
	r.Keep("tree-completion")
	r.Press(ebiten.KeyTab, ebiten.KeyEnter)
	r.Tick(12)
	r.read(r.Frame(), r.Strong, "Held back: tired is false.")

	r.push("Undo")
	r.Tick(12)
	r.read(r.Frame(), r.Strong, "Held back: walked_polled(12) is false.")
	r.push("Redo")
	r.push("Save")
	r.Keep("tree-saved")
	if saved := r.Read(windowtest.Config("levels/lab-polled.tree.yaml")); !strings.Contains(saved, "      - when: tired\n        do: rest\n") {
		t.Errorf("the saved tree is\n%s", saved)
	}
	swaps := 0
	run := recording(t, r.Game)
	for _, entry := range run.Entries {
		if entry.Command != nil && entry.Command.SwapsTrees() {
			swaps++
		}
	}
	for _, controls := range controlsIn(run) {
		if controls.MoveX != 0 {
			t.Error("typing moved the player")
		}
	}
	if swaps != 3 {
		t.Errorf("an edit, its undo and its redo were recorded as %d commands", swaps)
	}
}

func TestDraggingAndAddingInTheShippedGuardMakeASmallOverride(t *testing.T) {
	r := debugging(t, yard)
	r.Hold(250, ebiten.KeyD)
	r.Tick(40)
	r.Press(ebiten.KeyP, ebiten.KeyT)
	r.Tick(6)
	r.Keep("tree-fight")
	r.Click(230, 152)
	r.Tick(3)
	r.Keep("tree-editor")
	r.push("Follow")
	r.Drag(700, 695, 0, 695)
	r.Press(ebiten.KeyPeriod, ebiten.KeyPeriod)
	r.Tick(6)

	frame := r.Frame()
	from, to := r.read(frame, nodePen, "rearm"), r.read(frame, nodePen, "stare")
	r.Drag(from.X, from.Y, to.X, to.Y-6)
	r.Tick(3)
	r.push("Add after")
	r.enter("say(Halt: who goes there?)")
	r.push("Wrap")
	r.enter("invert")
	r.Keep("tree-edited")
	r.push("Unfold all")
	r.Keep("tree-unfolded")
	r.Close()

	override := r.Read(windowtest.Config("levels/unsaved-edits-1/sentry-edited.tree.yaml"))
	const want = "        do: rearm\n      - invert: \"say(Halt: who goes there?)\"\n      - when: unsure"
	if !strings.Contains(override, "include: sentry.tree.yaml\nsubtrees:\n  guard_priorities:\n") || !strings.Contains(override, want) || strings.Contains(override, "  hunt:") {
		t.Errorf("the override is\n%s", override)
	}
}
