package guard_test

import (
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// The sentry at 25 shoots east. Three stand beyond its shout, and one beyond its shot.
var shootingRange = "map: |\n  " + strings.Repeat(".", 30) + `P
guards:
  - {at: [25, 0], kind: sentry, facing: east}
  - {at: [13, 0], kind: sentry, facing: west}
  - {at: [11, 0], kind: sentry, facing: west}
  - {at: [9, 0], kind: sentry, facing: west}
  - {at: [5, 0], kind: sentry, facing: west}`

func TestAShotCallsEveryGuardWithin18TilesToTheShooter(t *testing.T) {
	s := simtest.Unharmed(t, shootingRange)
	s.UntilTask(5, 0, "success", "shoot")
	s.Edit(sim.SetInvisible(true))
	s.Wait(0.2)
	for guard, comes := range map[int]bool{1: true, 2: true, 3: true, 4: false} {
		bound := s.Nav.Destination().Peek(s.View(guard).ID).Place
		if s.Started(guard, "pursue") != comes || comes && bound.Dist(s.View(0).Place) > 2.1 {
			t.Errorf("guard %d is bound for %v; it should come to the shooter: %v", guard, bound, comes)
		}
	}
	s.Until(25, "the hunt ends", func() bool { return s.View(1).Mood == view.Calm && s.View(3).Mood == view.Calm })
}

func TestATreeCanTellGunfireFromOtherNoises(t *testing.T) {
	s := simtest.Play(t, shootingRange+"\n  - {at: [10, 0], kind: sentry, facing: west, tree: t.tree.yaml}",
		levels.TreeFile{Name: "t.tree.yaml", Text: "tree: {select: [{when: heard(gunfire), do: stare}, hold_post]}"})
	s.Edit(sim.MakeNoise(geom.V(10.5, 0.5), 0.5))
	if s.Wait(0.5); s.Started(5, "stare") {
		t.Fatal("it took a noise for a shot")
	}
	s.UntilTask(5, 5, "start", "stare")
}

func TestShotsAtNobodyKeepNoHuntGoing(t *testing.T) {
	const wild = "tree: [set(last_known, post), {forever: {select: [{when: hunting, do: [shoot, refill]}, wait(1s)]}}]"
	s := simtest.Play(t, "map: |\n  ......#P\nguards: [{at: [0, 0], kind: sentry, tree: t.tree.yaml}, {at: [5, 0], kind: sentry, tree: t.tree.yaml}]",
		levels.TreeFile{Name: "t.tree.yaml", Text: wild})
	s.Wait(25)
	shots := s.Count(simtest.Anyone, sim.TaskEvent, "success", "shoot")
	if s.Wait(20); shots == 0 || s.Count(simtest.Anyone, sim.TaskEvent, "success", "shoot") != shots {
		t.Errorf("they fired %d shots in the hunt, and should then stop", shots)
	}
}

func TestAStrikerCatchesASlowerPlayerButNotAFasterOne(t *testing.T) {
	for _, striker := range []string{"dog", "brawler"} {
		for gait, caught := range map[view.Gait]bool{view.Sneak: true, view.Walk: true, view.Run: false} {
			s := simtest.Play(t, "map: |\n  .P"+strings.Repeat(".", 60)+"\nkinds: {brawler: {carries: []}}\nguards: [{at: [0, 0], patrol: [], facing: east, kind: "+striker+"}]")
			untilSure(s)
			for range 8 * fact.Second {
				s.Do(thief.Toward(geom.V(1, 0), gait))
			}
			if hurt := s.Thief.Health < view.FullHealth; hurt != caught {
				t.Errorf("a %s after a player at gait %d: hurt = %v", striker, gait, hurt)
			}
		}
	}
}

func TestNobodyReachesBetweenTwoWindowsThatMeetAtACorner(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P=.\n  =L.\nguards: [{at: [2, 1], kind: dog, patrol: [], facing: west}]")
	s.Edit(sim.PlacePlayer(geom.V(0.69, 0.69)), sim.MoveGuard(0, geom.C(1, 1)))
	s.Do(sim.Controls{Use: true, Takedown: true})
	s.Wait(8)
	if s.Cued(view.LampOff) || s.View(0).Down || s.Started(0, "strike") || s.View(0).Mood != view.Alert {
		t.Errorf("lamp out: %v; bitten: %v; %+v", s.Cued(view.LampOff), s.Started(0, "strike"), s.View(0))
	}
}

func TestAGuardUsesALampRoundOneCornerButNotBetweenTwo(t *testing.T) {
	for row, reaches := range map[string]bool{".=#P": false, "..#P": true} {
		s := simtest.Play(t, "map: |\n  "+row+"\n  =L##\nguards: [{at: [0, 0], kind: sentry, tree: t.tree.yaml}]",
			levels.TreeFile{Name: "t.tree.yaml", Text: "tree: ['use([1, 1])', hold_post]"})
		if s.Wait(2); s.Cued(view.LampOff) != reaches {
			t.Errorf("%s: the lamp should be out: %v", row, reaches)
		}
	}
}

const corridor = `
map: |
  P...................
guards:
  - {at: [6, 0], kind: sentry, facing: west}
  - {at: [7, 0], kind: sentry, facing: west}
  - {at: [8, 0], kind: sentry, facing: west}`

func TestThePlayerCannotRunThroughGuardsInACorridor(t *testing.T) {
	for _, slant := range []float32{0, 0.3, -1} {
		s := simtest.Play(t, corridor)
		for s.Status().Phase == view.Playing && s.Now < 20*fact.Second {
			s.Do(thief.Toward(geom.V(1, slant), view.Run))
			if here := s.Here(); here.X > min(s.View(0).Place.X, s.View(1).Place.X, s.View(2).Place.X) || !s.World.Fits(here, core.ThiefRadius-0.01) {
				t.Fatalf("at tick %d, on a slant of %g, the player has got to %v", s.Now, slant, here)
			}
		}
	}
}

func TestAPlayerWhoCannotBeHarmedSqueezesPastInTheEnd(t *testing.T) {
	simtest.Unharmed(t, corridor).GoTo(19, 0, view.Run)
}

func TestAFallenGuardIsInNobodysWay(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P.......\nguards: [{at: [4, 0], kind: sentry, facing: east}]")
	s.GoTo(3, 0, view.Sneak)
	s.Do(sim.Controls{Takedown: true})
	if s.GoTo(7, 0, view.Sneak); !s.View(0).Down {
		t.Error("the takedown failed")
	}
}

func TestAGuardWalksOnPastAPlayerWithNowhereToBeShoved(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P....\nguards: [{at: [4, 0], patrol: [[0, 0], [4, 0]], tree: t.tree.yaml}]", levels.TreeFile{Name: "t.tree.yaml", Text: "tree: patrol"})
	for range 10 * fact.Second {
		if s.Do(sim.Controls{}); !s.World.Fits(s.Here(), core.ThiefRadius-0.01) {
			t.Fatalf("the player is shoved into a wall, at %v", s.Here())
		}
	}
	if walked := s.Nav.Stats().TilesWalked; walked < 12 {
		t.Errorf("the guard walked %g tiles", walked)
	}
}

func TestAGuardBehindAnotherMovesForAClearShot(t *testing.T) {
	s := simtest.Unharmed(t, `
map: |
  .......
  .....P.
  .......
guards: [{at: [1, 1], kind: sentry, facing: east}, {at: [0, 1], kind: sentry, facing: east}]`)
	s.UntilTask(4, 1, "success", "shoot")
	from, front := s.View(1).Place, s.View(0).Place
	way := s.Here().Sub(from).Unit()
	if way.Dot(front.Sub(from)) > 0 && geom.Abs(way.Cross(front.Sub(from))) < core.GuardRadius {
		t.Errorf("it fired from %v through the guard at %v", from, front)
	}
}

func TestAGuardToldToShootThroughAnotherHoldsFire(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ....P\nguards: [{at: [0, 0], kind: sentry, facing: east, tree: t.tree.yaml}, {at: [2, 0], kind: sentry, facing: west, tree: still.tree.yaml}]",
		levels.TreeFile{Name: "t.tree.yaml", Text: "tree: [wait(2s), shoot]"}, levels.TreeFile{Name: "still.tree.yaml", Text: "tree: hold_post"})
	if s.UntilTask(4, 0, "failure", "shoot"); s.Cued(view.Shot) {
		t.Error("it fired")
	}
}

func TestAGuardCannotWorkWhatItHasClaimedThroughAWindow(t *testing.T) {
	for row, outcome := range map[string]string{".=A#P": "failure", "..A#P": "success"} {
		s := simtest.Play(t, "map: |\n  "+row+"\n  ...##\nguards: [{at: [0, 0], kind: sentry, tree: t.tree.yaml}]",
			levels.TreeFile{Name: "t.tree.yaml", Text: "tree: [query(armory), {when: claim(armory), do: refill}]"})
		s.UntilTask(3, 0, outcome, "refill")
	}
}
