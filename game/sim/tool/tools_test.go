package tool_test

import (
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const toolshed = `
ambient: 0.3
smoke: 9
wedges: 9
shoves: 9
map: |
  ############
  #P...#..L..#
  #....D.....#
  #!...D.....#
  ############
guards:
  - patrol: [[3, 2], [10, 1]]
  - patrol: [[10, 3], [2, 3]]
  - {kind: dog, patrol: [[7, 1], [10, 3]]}
  - {kind: camera, at: [10, 2], facing: west}
things:
  - {at: [2, 1], kind: uniform}
  - {at: [3, 1], kind: bell}
  - {at: [4, 1], kind: fuse_box}
  - {at: [1, 2], kind: order_board, name: yard}
  - {at: [9, 2], kind: spot, name: yard}
  - {at: [9, 1], kind: restricted}
`

// fidget returns the controls of a player who wanders about and tries everything.
func fidget(seed uint64, now fact.Tick) sim.Controls {
	way, press := dice.New(seed, uint64(now/20)), dice.New(seed, 1, uint64(now))
	c := thief.Toward(geom.Heading(float32(way.Intn(360))), view.Gait(way.Intn(3)))
	c.Use, c.Takedown = press.Intn(25) == 0, press.Intn(200) == 0
	c.Smoke, c.Wedge, c.Shove = press.Intn(600) == 0, press.Intn(60) == 0, press.Intn(200) == 0
	return c
}

func TestEveryToolPlaysTheSamePolledAndAfterARewind(t *testing.T) {
	level, cued := simtest.Level(t, toolshed), map[view.CueKind]bool{}
	for seed := range uint64(12) {
		play := func(s *simtest.Scene, until fact.Tick) string {
			for s.Now < until {
				s.Do(fidget(seed, s.Now))
			}
			return s.Hash()
		}
		sleeping := simtest.Start(t, level, sim.Options{Seed: seed, Mode: sim.Practice})
		polled := simtest.Start(t, level, sim.Options{Seed: seed, Mode: sim.Practice, Poll: true})
		for until := 5 * fact.Second; until <= 40*fact.Second; until += 5 * fact.Second {
			saved, want := sleeping.Snapshot(), play(sleeping, until)
			if saved.Restore(); play(sleeping, until) != want || play(polled, until) != want {
				t.Fatalf("seed %d differs by tick %d", seed, until)
			}
		}
		if walks := sleeping.Nav.Stats(); walks.InWalls > 0 {
			t.Errorf("seed %d put a guard in a wall", seed)
		}
		for _, cue := range sleeping.Heard {
			cued[cue.Kind] = true
		}
	}
	for kind := view.DoorWedged; kind <= view.AlarmSet; kind++ {
		if !cued[kind] {
			t.Errorf("no run had cue %d", kind)
		}
	}
}

func TestAWedgeCanBeTakenBackFromEitherSide(t *testing.T) {
	s := simtest.Play(t, "map: |\n  PD.")
	s.Do(sim.Controls{Wedge: true})
	s.Edit(sim.PlacePlayer(geom.V(2.5, 0.5)))
	if left := s.Thief.Supplies.Wedges; left != 0 || s.Scene().Prompts().Use.Text != "Take the wedge" {
		t.Fatalf("%d wedges are left, and the prompts are %+v", left, s.Scene().Prompts())
	}
	s.Do(sim.Controls{Use: true})
	if s.GoTo(0, 0, view.Walk); s.Thief.Supplies.Wedges != 1 {
		t.Error("the wedge did not come back")
	}
}

func TestSuppliesRunOutAndCanBePickedUp(t *testing.T) {
	s := simtest.Play(t, "smoke: 0\nwedges: 0\nshoves: 0\nmap: |\n  DP..\nthings: [{at: [2, 0], kind: smoke_bomb}, {at: [3, 0], kind: wedge}]")
	if s.Do(sim.Controls{Smoke: true, Wedge: true, Shove: true}); len(s.Heard) > 0 || s.Thief.Supplies != (levels.Supplies{}) {
		t.Errorf("with nothing to use, the player has %+v after %+v", s.Thief.Supplies, s.Heard)
	}
	if s.GoTo(3, 0, view.Walk); s.Thief.Supplies != (levels.Supplies{Smoke: 1, Wedges: 1}) {
		t.Errorf("the player has %+v", s.Thief.Supplies)
	}
}

func TestAFalseAlarmIsNotSetFromTheNextTileAndCanBeCalledOff(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P!")
	if prompt := s.Scene().Prompts().Use.Text; prompt != "" {
		t.Errorf("from the next tile, Use would %q", prompt)
	}
	s.GoTo(1, 0, view.Walk)
	s.Do(sim.Controls{Use: true})
	s.Wait(5)
	s.Do(sim.Controls{Use: true})
	if s.Wait(5); !s.Cued(view.AlarmSet) || s.Cued(view.AlarmRaised) {
		t.Errorf("the cues were %+v", s.Heard)
	}
}

func TestAShoveCountsAsBeingSeen(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P...\nguards: [{at: [1, 0], facing: east}]")
	if s.Do(sim.Controls{Shove: true}); s.Status().TimesSeen != 1 || s.View(0).Activity != view.Floored {
		t.Errorf("got %+v and %+v", s.Status(), s.View(0))
	}
}
