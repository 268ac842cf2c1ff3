//go:build !js

package windowtest_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/record/replay"
)

func TestOneButtonSolvesTheEditedLevelAndPlaysTheRun(t *testing.T) {
	r := debugging(t, yard)
	r.Press(ebiten.KeyL)
	r.push("Edit")
	r.push("Wall")
	r.clickTile(1, 3) // Between the player and the loot.
	r.push("Solve")
	r.push("Find a way")
	r.Until("the answer", func() bool {
		time.Sleep(100 * time.Millisecond)
		_, found := find(r.Frame(), r.Body, "Won as Ghost")
		return found
	})
	r.Keep("solved")
	r.Tick(300)
	r.Close()
	run, err := replay.Open(r.Path("run.replay"))
	if err != nil {
		t.Fatal(err)
	}
	if run.Outcome == nil || run.Outcome.Rating != "Ghost" {
		t.Errorf("the run that was played ends as %v", run.Outcome)
	}
}
