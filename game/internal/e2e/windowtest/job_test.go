//go:build !js

package windowtest_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

const errand = `name: Errand
briefing: Leave the letter on the desk, and the case will open.
debrief: Nobody will read it before morning.
par: 20s
challenges: [unseen, all_loot, under_par]
goals:
  - {kind: plant, target: desk, text: Leave the letter}
  - {kind: steal, target: Moon Opal, then: true}
map: |
  ################
  #P............E#
  #..............#
  ################
things:
  - {at: [3, 1], kind: spot, name: desk}
  - {at: [7, 1], kind: loot, name: Moon Opal, value: 500}
  - {at: [4, 2], kind: loot, name: Spoons, value: 40, optional: true}
`

func TestAJobIsBriefedRetriedFromItsCheckpointAndThenRacedAgainstItsGhost(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write(windowtest.Config("levels/errand.yaml"), errand)
	home.Write(windowtest.Config("settings.json"), `{"version": 1, "best": {"tutorial": {"ticks": 7260, "rating": "Prowler"}}}`)
	g := small(home.Start("-record", "run.replay"))
	g.Press(enter, up, right, enter, down)
	g.Keep("job-list")
	toOwnLevels(g)
	g.Press(enter)
	awaitLevel(g)
	g.Hold(100, ebiten.KeyD) // No time passes under the briefing.
	g.Keep("job-briefing")
	g.Press(enter)
	g.Hold(30, ebiten.KeyD)
	g.Keep("job-goal")
	g.Press(ebiten.KeyE)
	g.Tick(70)
	g.Hold(40, ebiten.KeyD)
	g.Press(ebiten.KeyR)
	g.Hold(300, ebiten.KeyD)
	g.Keep("job-results")

	saved, level := savedSettings(t, g), settings.LevelFile(g.Path(windowtest.Config("levels/errand.yaml")), []byte(errand)).At(view.Hard)
	best, _ := saved.BestOf(level)
	if got := saved.ProgressOn(level); got.Haul != 500 || !slices.Equal(got.Challenges, []levels.Challenge{levels.UnderPar, levels.Unseen}) || best.Ticks > 300 {
		t.Errorf("the progress is %+v and the best %+v", got, best)
	}

	g.Press(enter)
	g.Tick(200)
	with := g.Frame()
	g.Keep("job-ghost")
	g.Press(escape)
	g.Keep("job-pause")
	g.Press(up, up, right, enter, up, up, enter, escape, escape)
	// The ghost is by now on the right, where nothing else moves.
	changed, without := 0, g.Frame()
	for y := 170; y < 200; y++ {
		for x := 380; x < 520; x++ {
			if with.RGBAAt(x, y).G > without.RGBAAt(x, y).G+20 {
				changed++
			}
		}
	}
	if changed < 40 {
		t.Errorf("hiding the ghost changed %d pixels", changed)
	}
}

// toOwnLevels turns from the first page of the level menu to the user's levels.
func toOwnLevels(g *windowtest.Game) {
	g.Press(up, right, right, enter)
	g.Press(up, right, right, right, enter)
}
