package sim_test

import (
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
	"tiptoe/world"
)

const workshop = `
map: |
  P..L..D..$
  ....c.#..E
guards:
  - patrol: [[2, 1], [8, 1]]
  - {at: [9, 0], kind: sentry}
  - {at: [7, 0], kind: camera, operator: [9, 0]}
things: [{at: [6, 0], kind: door, key: red}]`

func TestEveryEditChangesTheSavedLevelAndUndoPutsItBack(t *testing.T) {
	for name, command := range map[string]sim.Command{
		"add a guard":                      sim.AddGuard(levels.NewGuard(levels.Dog, geom.C(1, 1))),
		"add a camera that names a camera": sim.AddGuard(levels.Guard{Kind: levels.Camera, At: geom.C(1, 1), Operator: 2}),
		"remove a guard":                   sim.RemoveGuard(0),
		"remove an operator":               sim.RemoveGuard(1),
		"move a guard":                     sim.MoveGuard(1, geom.C(5, 0)),
		"move a camera":                    sim.MoveGuard(2, geom.C(5, 0)),
		"draw a patrol":                    sim.SetPatrol(0, []levels.Stop{{At: geom.C(2, 1)}, {At: geom.C(0, 1), Wait: 30}}),
		"wall over a lamp":                 sim.Paint(geom.C(3, 0), world.Wall),
		"wall over a door":                 sim.Paint(geom.C(6, 0), world.Wall),
		"wall over a stop":                 sim.Paint(geom.C(8, 1), world.Wall),
		"door in a wall":                   sim.Paint(geom.C(6, 1), world.Door),
		"door over a lamp":                 sim.Paint(geom.C(3, 0), world.Door),
		"clear cover":                      sim.Paint(geom.C(4, 1), world.Floor),
		"add a lamp":                       sim.AddThing(levels.NewThing(levels.Lamp, geom.C(9, 0))),
		"remove a door":                    sim.RemoveThing(geom.C(6, 0)),
	} {
		t.Run(name, func(t *testing.T) {
			s := simtest.Play(t, workshop)
			before := string(levels.Marshal(s.Level()))
			undo := s.Edit(command)
			edited := string(levels.Marshal(s.Level()))
			if edited == before || string(levels.Marshal(simtest.Level(t, edited))) != edited {
				t.Errorf("the edit is not in the level, or does not load back:\n%s", edited)
			}
			s.Wait(0.1)
			s.Edit(undo...)
			if after := string(levels.Marshal(s.Level())); after != before {
				t.Errorf("after undo:\n%s\nwant:\n%s", after, before)
			}
		})
	}
}

func TestARefusedEditSaysWhyAndChangesNothing(t *testing.T) {
	for why, commands := range map[string][]sim.Command{
		"somebody is standing": {sim.Paint(geom.C(0, 0), world.Wall), sim.Paint(geom.C(2, 1), world.Cover), sim.Paint(geom.C(7, 0), world.Window)},
		"nobody can stand":     {sim.MoveGuard(0, geom.C(6, 1)), sim.PlacePlayer(geom.V(4.5, 1.5)), sim.AddGuard(levels.NewGuard(levels.Dog, geom.C(-1, 0)))},
		"off the map":          {sim.Paint(geom.C(10, 0), world.Floor), sim.MakeNoise(geom.V(1e30, 0), 1), sim.RaiseAlarm(geom.V(-1, 0))},
		"no guard 3":           {sim.RemoveGuard(3)},
		"needs floor":          {sim.AddThing(levels.NewThing(levels.Lamp, geom.C(6, 1)))},
		"no level can hold":    {sim.AddGuard(levels.Guard{Kind: "cat"}), sim.SetPatrol(0, []levels.Stop{{At: geom.C(99, 0)}})},
		"unknown command":      {{Op: "fly"}},
	} {
		for _, command := range commands {
			s := simtest.Play(t, workshop)
			before := s.Hash() + string(levels.Marshal(s.Level()))
			_, err := s.Apply(command)
			if err == nil || !strings.Contains(err.Error(), why) || s.Hash()+string(levels.Marshal(s.Level())) != before {
				t.Errorf("%+v: got %v, want %q and no change", command, err, why)
			}
		}
	}
}

func TestAWallPaintedAcrossAPatrolReroutesIt(t *testing.T) {
	s := simtest.Play(t, "map: |\n  .........#P\n  .#######.\n  .........\nguards: [{patrol: [[0, 0], [8, 0]]}]")
	s.Wait(1)
	s.Edit(sim.Paint(geom.C(5, 0), world.Wall))
	s.Until(12, "it gets round", func() bool { return s.View(0).Place.Dist(geom.V(8.5, 0.5)) < 0.5 })
	if s.Nav.Stats().InWalls != 0 {
		t.Error("it went through the wall")
	}
}
