package missions_test

import (
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// visitor plays a mission as its briefing advises, with no planning.
type visitor struct {
	*simtest.Scene
	t     *testing.T
	pilot *pilot.Pilot
}

func visit(t *testing.T, mission string) visitor {
	s := simtest.Start(t, open(t, mission), sim.Options{Seed: 1})
	return visitor{s, t, pilot.New(s.Match)}
}

func (v visitor) person(name string) view.Guard {
	return v.View(slices.IndexFunc(v.Origin().Guards, func(g levels.Guard) bool { return g.Name == name }))
}

// follow walks after somebody, keeping some tiles off, until done or the run is over.
func (v visitor) follow(name string, tiles float32, done func() bool) {
	v.t.Helper()
	var bound geom.Vec
	for limit := v.Now + 120*fact.Second; !done() && v.Status().Phase == view.Playing; {
		if v.Now >= limit {
			v.t.Fatalf("still following %s at %v", name, v.Here())
		}
		there, controls := v.person(name).Place, sim.Controls{}
		if there.Dist(v.Here()) > tiles || !v.World.Clear(v.Here(), there) {
			if v.pilot.Arrived() || there.Dist(bound) > 3 {
				bound = there
				v.pilot.HeadFor(there.Cell())
			}
			controls = v.pilot.Steer(view.Walk)
		}
		v.Do(controls)
	}
}

// says returns whether words have just been spoken.
func (v visitor) says(words string) func() bool {
	return func() bool {
		return slices.ContainsFunc(v.Cues.Last(), func(c view.Cue) bool { return strings.Contains(c.Text, words) })
	}
}

func TestTheGallerysTourTakesAThiefPastEveryGuard(t *testing.T) {
	v := visit(t, "gallery")
	v.follow("Guide", 1.3, v.says("office"))
	v.GoTo(43, 3, view.Walk)
	v.follow("Guide", 1.3, v.says("registry"))
	v.GoTo(26, 2, view.Walk)
	v.follow("Guide", 1.3, v.says("Look up"))
	v.GoTo(29, 20, view.Walk)
	v.follow("Guide", 1.3, v.says("concludes"))
	v.GoTo(1, 40, view.Walk)
	if s := v.Status(); s.Phase != view.Won || s.Rating() != "Ghost" || len(s.Earned(v.Origin().Job)) < 2 {
		t.Errorf("with the tour: %+v", s)
	}

	alone := visit(t, "gallery")
	if alone.GoTo(45, 26, view.Walk); alone.Status().TimesSeen == 0 {
		t.Error("the lobby can be crossed without the tour")
	}
}

func TestTheManorsBellEmptiesTheLibraryAndTheKitchenForAMinute(t *testing.T) {
	v := visit(t, "manor")
	inside := func() int {
		library, kitchen := geom.Rect{Min: geom.V(22, 10), Max: geom.V(41, 21)}, geom.Rect{Min: geom.V(58, 10), Max: geom.V(69, 21)}
		return len(v.Guards.In(kitchen, v.Guards.In(library, nil)))
	}
	v.Edit(sim.SetInvisible(true), sim.PlacePlayer(geom.V(71.5, 13.5)))
	before := inside()
	v.Do(sim.Controls{Use: true})
	v.Wait(25)
	during, seated := inside(), len(v.Guards.In(geom.Rect{Min: geom.V(58, 26), Max: geom.V(69, 36)}, nil))
	if v.Wait(65); before != 7 || during != 0 || seated < 14 || inside() != before {
		t.Errorf("%d were there before, %d at dinner, with %d in the servants' hall, and %d after", before, during, seated, inside())
	}
}

func TestEachOfTheBanksUniformsPassesWhereTheBriefingSays(t *testing.T) {
	none, coat, uniform := geom.V(8.5, 44.5), geom.V(9.5, 36.5), geom.V(77.5, 29.5)
	hall, byTheCaptain, roundTheVault := geom.V(42.5, 35.5), geom.V(41.5, 26.5), geom.V(44.5, 4.5)
	for _, c := range []struct {
		peg, place geom.Vec
		seen       bool
	}{{none, hall, true}, {coat, hall, false}, {coat, byTheCaptain, true}, {coat, roundTheVault, true}, {uniform, roundTheVault, false}} {
		v := visit(t, "bank")
		v.Edit(sim.RemoveGuard(v.person("Manager").Number), sim.PlacePlayer(c.peg))
		v.Do(sim.Controls{Use: true})
		v.Edit(sim.PlacePlayer(c.place))
		if v.Wait(6.5); v.Status().TimesSeen > 0 != c.seen {
			t.Errorf("dressed as %q at %v: seen %d times", v.Thief.Uniform, c.place, v.Status().TimesSeen)
		}
	}
}
