//go:build !js

package windowtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// brokenSaveShown reports whether the message of a broken save is up, by the colour of its edge.
func brokenSaveShown(g *windowtest.Game) bool {
	return g.Frame().Part(0, 30, 640, 130).Count(ui.Deep.Mix(ui.Danger, 0.7)) > 200
}

func TestASavedLevelIsReloadedAndABrokenOneIsNot(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Hold(60, ebiten.KeyD)
	g.Tick(5)
	stood := playerX(t, g)

	g.Write("yard.yaml", strings.Replace(yard, "#P..", "#P?.", 1))
	g.Until("the error is shown", func() bool { return brokenSaveShown(g) })
	g.Keep("broken-save")
	g.Hold(30, ebiten.KeyD)
	g.Tick(5)
	moved := playerX(t, g)
	if moved < stood+20 {
		t.Errorf("the last good version did not play on: from pixel %d to %d", stood, moved)
	}

	g.Write("yard.yaml", strings.Replace(yard, "Yard", "Second yard", 1))
	g.Until("the error is gone", func() bool { return !brokenSaveShown(g) })
	wantNear(t, "after the reload", playerX(t, g), moved)
	if r := recording(t, g); !strings.Contains(r.Header.Level, "Second yard") || slices.ContainsFunc(controlsIn(r), func(c sim.Controls) bool { return c.MoveX != 0 }) {
		t.Errorf("the recording did not start again: %+v", r)
	}
}

func TestASavedTreeIsSwappedInAndOutlastsARetry(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write("yard.yaml", strings.Replace(yard, "kind: sentry", "kind: sentry, tree: trees/idle.tree.yaml", 1))
	home.Write("trees/idle.tree.yaml", "tree: {forever: wait(1s)}\n")
	g := small(home.Start("-record", "run.replay", "yard.yaml"))
	g.Hold(30, ebiten.KeyD)

	g.Write("trees/idle.tree.yaml", "tree: {forever: wiat(2s)}\n")
	g.Until("the error is shown", func() bool { return brokenSaveShown(g) })
	g.Write("trees/idle.tree.yaml", "tree: {forever: wait(2s)}\n")
	g.Until("the error is gone", func() bool { return !brokenSaveShown(g) })
	g.Press(ebiten.KeyR)

	r := recording(t, g)
	swapped := slices.ContainsFunc(r.Entries, func(e *replay.Entry) bool {
		return e.Command != nil && strings.Contains(e.Command.Trees[0].Text, "wait(2s)")
	})
	if !swapped || !strings.Contains(r.Header.Trees[0].Text, "wait(1s)") {
		t.Errorf("want the first match with the new tree swapped in, got %+v and %d entries", r.Header.Trees, len(r.Entries))
	}
}

func TestASaveThatMakesTheLevelUnwinnableSaysSo(t *testing.T) {
	g := playing(t, "cell.yaml", "map: |\n  P..$E\n")
	warned := func() bool { return g.Frame().Count(ui.Deep.Mix(ui.Caution, 0.7)) > 200 }
	if g.Tick(1); warned() {
		t.Fatal("there is a warning already")
	}
	g.Write("cell.yaml", "map: |\n  P.#$E\n")
	g.Until("the loot is said to be out of reach", warned)
}
