//go:build !js

package windowtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/headless/test"
	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

func TestAFactIsChangedInThePastBrokenOnAndMadeATest(t *testing.T) {
	r := debugging(t, yard)
	r.Tick(240)
	r.Press(ebiten.KeyP, ebiten.KeyN, ebiten.KeyDigit2, ebiten.KeyDigit4)
	r.Click(160, 165)
	r.Type("hunting")
	r.Press(ebiten.KeyEnter)
	r.Click(400, 695)
	r.push("Knowledge")
	r.Click(1150, r.read(r.Frame(), r.Small, "What if").Y)
	r.Type("hunting = true")
	r.Press(ebiten.KeyEnter)
	if r.Frame().Part(240, 680, 900, 712).Count(ui.Danger) < 20 {
		t.Error("the time bar has no mark")
	}
	r.push("Go there")
	r.Press(ebiten.KeyPeriod)
	r.push("Make test")
	made := windowtest.Config("tests/recorded-1.test.yaml")
	r.Until("the test is made", func() bool { return r.Has(made) })
	report, err := test.Run(test.Config{Paths: []string{r.Path(made)}})
	if text := r.Read(made); err != nil || report.Passed != 1 || !strings.Contains(text, "starts:") || !strings.Contains(text, "set_fact") {
		t.Errorf("the report is %+v, %v, of\n%s", report, err, text)
	}

	r.Drag(400, 695, 0, 695)
	r.Press(ebiten.KeyP)
	r.Tick(400)
	run := recording(t, r.Game)
	if run.End > 250 {
		t.Errorf("time ran on to tick %d past the condition", run.End)
	}
	if slices.ContainsFunc(controlsIn(run), func(c sim.Controls) bool { return c.Wedge }) {
		t.Error("the key of a tab also used a tool")
	}
}
