package guard_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

func TestAGuardWhoCannotReachThePlayerComesIntoRange(t *testing.T) {
	s := simtest.Unharmed(t, "map: |\n  ..P=..........\n  ...=..........\nguards: [{at: [9, 0], kind: sentry, facing: west}]")
	s.UntilTask(8, 0, "success", "shoot")
}

func TestAWalkToAPlaceOutOfReachEndsAsNearAsCanBeInSightOfIt(t *testing.T) {
	// The floor nearest to [1, 2] is behind the wall, at [1, 0].
	const cell = `
map: |
  ...........#P
  #####......##
  ....=......##
guards: [{at: [10, 0], kind: sentry, tree: t.tree.yaml}]`
	for task, tree := range map[string]string{
		"investigate": "['set(lead, [1, 2])', investigate]", "pursue": "['set(last_known, [1, 2])', pursue]",
		"chase": "['set(last_known, [1, 2])', chase]", "go_to": "['go_to([1, 2])']",
	} {
		s := simtest.Play(t, cell, levels.TreeFile{Name: "t.tree.yaml", Text: "tree: " + tree})
		if s.Wait(15); s.View(0).Place.Cell() != geom.C(5, 2) || s.Nav.Stats().Stuck > 0 {
			t.Errorf("%s ends at %v, with %+v", task, s.View(0).Place, s.Nav.Stats())
		}
		if failed := s.Count(0, sim.TaskEvent, "failure", task) > 0; failed != (task == "go_to") {
			t.Errorf("%s failed: %v", task, failed)
		}
	}
}

func TestAChaseGoesOnWhenAWayOpens(t *testing.T) {
	s := simtest.Unharmed(t, "map: |\n  P..=..\nguards: [{at: [5, 0], kind: dog, patrol: [], facing: west}]")
	s.Wait(5)
	s.Edit(sim.Paint(geom.C(3, 0), world.Floor))
	s.UntilTask(4, 0, "success", "strike")
}

func TestAShutDoorStopsADogUntilSomebodyOpensIt(t *testing.T) {
	for _, kind := range []string{"dog", "cat"} {
		s := simtest.Unharmed(t, `
map: |
  ....#......
  ....#......
  ...PD......
kinds: {cat: {opens_doors: false, carries: []}}
guards: [{at: [9, 0], patrol: [], facing: east, kind: `+kind+`}]`)
		s.Edit(sim.RaiseAlarm(geom.V(3.5, 0.5)))
		s.Until(4, "it is at the door", func() bool { return s.View(0).Place.Cell() == geom.C(5, 2) })
		if s.Wait(30); s.Cued(view.DoorOpened) || s.Nav.Stats().Stuck+s.Nav.Stats().GaveUp > 0 {
			t.Fatalf("the %s is at %v, with %+v", kind, s.View(0).Place, s.Nav.Stats())
		}
		s.Do(sim.Controls{Use: true})
		s.Edit(sim.PlacePlayer(geom.V(1.5, 2.5)), sim.RaiseAlarm(geom.V(1.5, 2.5)))
		s.Until(8, "it comes through", func() bool { return s.View(0).Place.X < 4 })
	}
}

func TestADogGoesRoundADoorThatShutsOnItsWay(t *testing.T) {
	for _, shutAt := range []float64{0.5, 1.5, 2} {
		s := simtest.Play(t, `
map: |
  ......D....
  .....P#....
  ...........
things: [{at: [6, 0], kind: door, open: true}]
guards: [{at: [0, 0], kind: dog, patrol: [[10, 0]]}]`)
		s.Edit(sim.SetInvisible(true))
		s.Wait(shutAt)
		s.Do(sim.Controls{Use: true})
		s.Until(7, "it is there", func() bool { return s.View(0).Place.Cell() == geom.C(10, 0) })
		if !s.Cued(view.DoorClosed) || s.Cued(view.DoorOpened) {
			t.Errorf("the door, shut after %g s, should stay so", shutAt)
		}
	}
}

func TestADogThatIsShutInSlipsOutBehindAGuard(t *testing.T) {
	for _, duty := range []string{"[]", "[[9, 0], [9, 2]]"} {
		s := simtest.Play(t, `
map: |
  ....#.....#P
  ....D.....##
  ....#.....##
kinds: {deaf: {like: patroller, hearing: 0}}
guards: [{at: [9, 0], kind: dog, patrol: `+duty+`}, {at: [7, 2], kind: deaf, patrol: [{at: [7, 2], wait: 20s}, [0, 1]]}]`)
		s.Guards.Teleport(s.View(0).ID, geom.V(0.5, 0.5))
		s.Wait(15)
		saved := s.Snapshot()
		s.Until(80, "it is back", func() bool { return s.View(0).Place.X > 9 })
		end, hash := s.Now, s.Hash()
		for saved.Restore(); s.Now < end; {
			s.Do(sim.Controls{})
		}
		if end < 20*fact.Second || s.Nav.Stats().Stuck > 0 || s.Hash() != hash {
			t.Errorf("back at tick %d with %+v; the same after a rewind: %v", end, s.Nav.Stats(), s.Hash() == hash)
		}
	}
}

func TestADogsGeneratedRoundPassesNoShutDoor(t *testing.T) {
	level := simtest.Level(t, "map: |\n  ....D.............P\n  ....#..............\nguards: [{at: [0, 0], kind: dog}]")
	round := level.Guards[0].Patrol
	for _, stop := range round {
		if stop.At.X >= 4 {
			t.Errorf("it stops at %v", stop.At)
		}
	}
	if len(round) == 0 {
		t.Error("it has no round")
	}
}

func TestADogCannotUseADoor(t *testing.T) {
	for kind, opens := range map[string]bool{"dog": false, "patroller": true} {
		s := simtest.Play(t, "map: |\n  .D#P\nguards: [{at: [0, 0], patrol: [], tree: t.tree.yaml, kind: "+kind+"}]",
			levels.TreeFile{Name: "t.tree.yaml", Text: "tree: ['use([1, 0])']"})
		if s.Wait(2); s.Cued(view.DoorOpened) != opens {
			t.Errorf("a %s should open it: %v", kind, opens)
		}
	}
}

func TestNoDogOfTheManorOpensADoorOrSticksWhileAnIntruderTours(t *testing.T) {
	level, err := levels.Open("manor", levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	s := simtest.Start(t, level, sim.Options{Seed: 1, Mode: sim.Practice})
	var toured float32
	for tour := pilot.NewTour(s.Match); s.Now < 120*fact.Second; {
		from := s.Here()
		s.Do(tour.Controls())
		toured += from.Dist(s.Here())
	}
	for _, cue := range s.Heard {
		if cue.Kind == view.DoorOpened && s.Guards.Number(cue.Who) >= 0 && s.Guards.Type(cue.Who).StoppedByDoors {
			t.Errorf("guard %d opened the door at %v", s.Guards.Number(cue.Who), cue.Place)
		}
	}
	if stats := s.Nav.Stats(); stats.Stuck+stats.InWalls > 0 || toured < 400 {
		t.Errorf("the intruder ran %g tiles; %+v", toured, stats)
	}
}
