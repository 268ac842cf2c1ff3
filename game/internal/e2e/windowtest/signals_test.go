//go:build unix

package windowtest_test

import (
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
)

// paintingWalls starts the yard with the wall tool in hand, and returns the name that its draft will have.
func paintingWalls(t *testing.T) (r reader, draft string) {
	r = debugging(t, yard)
	r.Press(ebiten.KeyL, ebiten.KeyDigit5)
	r.push("Wall")
	return r, windowtest.Config("levels/unsaved-edits-1.yaml")
}

func TestAnEditMadeJustBeforeAHangupIsKept(t *testing.T) {
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("the game would inherit that SIGHUP is ignored")
	}
	r, draft := paintingWalls(t)
	r.clickTile(4, 1)
	if said, err := r.End(syscall.SIGHUP); err != nil || !strings.Contains(said, "unsaved-edits-1.yaml") {
		t.Errorf("the game ended with %v, and said %q", err, said)
	}
	if text := r.Read(draft); !strings.Contains(text, "#...#............#") {
		t.Errorf("the draft is\n%s", text)
	}
}

func TestEditsOutlastBeingKilledEvenUnderThePauseMenu(t *testing.T) {
	r, draft := paintingWalls(t)
	r.clickTile(4, 1)
	r.Until("the first edit is written", func() bool { return r.Has(draft) })
	r.clickTile(6, 1)
	r.Press(escape)
	r.Until("the second is written", func() bool { return strings.Contains(r.Read(draft), "#...#.#..........#") })
	if _, err := r.End(syscall.SIGKILL); err == nil {
		t.Error("the game was not killed")
	}
	again := reading(t, r.Start("-debug", r.Path(draft)))
	again.Tick(2)
	again.read(again.Frame(), r.Strong, "1 awake, 0 asleep")
}
