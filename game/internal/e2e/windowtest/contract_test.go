//go:build !js

package windowtest_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/headless/contract"
	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/ui"
)

func TestATypedCodeOpensItsContractAfterACancelledOneAndATypo(t *testing.T) {
	code := contract.Code{Difficulty: 1, Seed: 41}
	g := small(windowtest.Start(t, "-record", "run.replay"))
	g.Press(down, enter, down, down, left, up, up)
	g.Keep("contract-page")
	g.Press(enter)
	g.Keep("contract-making")
	g.Press(escape, down, down, down, enter)

	g.Type(strings.ToLower(code.String()) + "7")
	g.Press(enter)
	if g.Keep("contract-typo"); g.Frame().Count(ui.Caution) == 0 {
		t.Error("a mistyped code shows no warning")
	}
	g.Press(down, down, down, enter, ebiten.KeyEnd, ebiten.KeyBackspace, enter)
	g.Until("the contract is on offer", func() bool { return g.Frame().Count(ui.Player) > 0 })
	g.Keep("contract-offer")
	g.Press(enter)
	awaitLevel(g)
	g.Keep("contract-briefing")
	g.Press(enter)
	g.Hold(20, ebiten.KeyD)
	g.Keep("contract-start")
	if r := recording(t, g); !strings.Contains(r.Header.Level, code.String()) || r.Header.Seed != code.Seed || r.End == 0 {
		t.Errorf("want %v with its seed, got %d ticks with seed %d of %.80q", code, r.End, r.Header.Seed, r.Header.Level)
	}
}
