package render_test

import (
	"image"
	"image/color"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/internal/e2e/windowtest/display"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/hud"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
	"tiptoe/world"
)

const hall = `
ambient: 0.1
map: |
  ##################
  #P.......#.......#
  #................#
  #......#.........#
  #................#
  #.........##.....#
  #................#
  #................#
  ##################
`

func (s *scene) apply(t *testing.T, command sim.Command) {
	t.Helper()
	if _, err := s.match.Apply(command); err != nil {
		t.Fatal(err)
	}
}

// compare checks that two pictures differ as they should at every few pixels of
// open floor, but for those at the very edge of the area that should.
func (s *scene) compare(t *testing.T, before, after *image.RGBA, differ func(a, b color.RGBA) bool, should func(geom.Vec) bool) {
	t.Helper()
	inside, wrong := 0, 0
	for y := 0; y < s.cam.Height; y += 3 {
		for x := 0; x < s.cam.Width; x += 3 {
			p := s.cam.ToWorld(geom.V(float32(x)+0.5, float32(y)+0.5))
			want, sure := should(p), s.match.World.Fits(p, 0.45) && p.Dist(geom.V(5.5, 4.5)) > 1.4 && p.Dist(geom.V(1.5, 1.5)) > 1.4
			for _, side := range geom.Sides {
				sure = sure && should(p.Add(geom.V(float32(side.X), float32(side.Y)).Scale(0.15))) == want
			}
			if sure && differ(before.RGBAAt(x, y), after.RGBAAt(x, y)) != want {
				wrong++
			}
			if sure && want {
				inside++
			}
		}
	}
	if wrong > 0 || inside < 1000 {
		t.Errorf("%d points are drawn wrongly, with %d inside the area", wrong, inside)
	}
}

func TestWhatIsDrawnLitIsLitForTheGuards(t *testing.T) {
	display.Need(t)
	s := hallScene(t)
	dark := s.picture()
	s.apply(t, sim.AddThing(levels.Thing{Kind: levels.Lamp, At: geom.C(5, 4), Radius: 10}))
	s.compare(t, dark, s.picture(),
		func(a, b color.RGBA) bool { return float32(b.R) > 2.05*float32(a.R) },
		func(p geom.Vec) bool { return s.match.World.Light(p) >= view.DarkBelow })
}

func TestAConeIsDrawnWhereItsGuardSees(t *testing.T) {
	display.Need(t)
	s := hallScene(t)
	empty, sight := s.picture(), levels.Sight{Range: 9, Angle: 100}
	s.apply(t, sim.AddGuard(levels.Guard{Kind: levels.Sentry, At: geom.C(5, 4), Facing: 10, Sight: sight, Operator: -1}))
	guard, _ := s.match.Guards.View(0)
	s.compare(t, empty, s.picture(),
		func(a, b color.RGBA) bool { return a != b },
		func(p geom.Vec) bool {
			return s.match.Senses.Cone(sight.Range, sight.Angle/2).Contains(guard.Pose, p) && s.match.World.Clear(guard.Place, p)
		})
}

func TestAPaintedWallShowsInTheNextFrameNearAndFar(t *testing.T) {
	display.Need(t)
	for _, zoom := range []float32{32, 4} {
		s, cell := hallScene(t), geom.C(13, 3)
		s.cam.Zoom = zoom
		at := s.cam.ToScreen(cell.Center()).Cell()
		floor := s.picture().RGBAAt(int(at.X), int(at.Y))
		s.apply(t, sim.Paint(cell, world.Wall))
		if wall := s.picture().RGBAAt(int(at.X), int(at.Y)); wall.B < floor.B+20 {
			t.Errorf("at zoom %v the floor is %v and the wall %v", zoom, floor, wall)
		}
	}
}

func TestMotionIsSmoothedButAJumpIsNot(t *testing.T) {
	s := hallScene(t)
	player := s.match.Thief.ID
	from := s.match.Place(player)
	s.step(sim.Controls{MoveX: 127})
	to := s.match.Place(player)
	if got := s.renderer.Place(player, 0.25); to == from || got.Dist(from.Lerp(to, 0.25)) > 1e-5 {
		t.Errorf("a quarter of the way from %v to %v is drawn at %v", from.X, to.X, got.X)
	}
	s.renderer.Show(s.match.Scene())
	if got := s.renderer.Place(player, 0); got != to {
		t.Errorf("after a reset the player is drawn at %v, not %v", got.X, to.X)
	}
	s.step(sim.Controls{})
	s.apply(t, sim.PlacePlayer(geom.V(14.5, 6.5)))
	if got := s.renderer.Place(player, 0.5); got != geom.V(14.5, 6.5) {
		t.Errorf("a player who was put elsewhere is drawn at %v", got)
	}
}

func TestDrawingNeverChangesARun(t *testing.T) {
	hash := func(drawn bool) string {
		s := openScene(t, "fortress", levels.OwnGuards, true, paint.Camera{Width: 160, Height: 90})
		tour, zooms := pilot.NewTour(s.match), []float32{0.3, 4, 9, 40, 100}
		for tick := range 1200 {
			s.step(tour.Controls())
			if drawn && tick%40 == 0 {
				s.cam.Center, s.cam.Zoom = s.match.Place(s.match.Thief.ID), zooms[tick/40%len(zooms)]
				s.draw()
				s.renderer.DrawHUD(s.screen, s.cam, hud.Options{Aiming: true, Landing: geom.V(80, 80), Compact: true})
			}
		}
		return s.match.Hash()
	}
	if drawn, unseen := hash(true), hash(false); drawn != unseen {
		t.Errorf("the run ends on %s when drawn and on %s when not", drawn, unseen)
	}
}

func TestAFrameAllocatesNothingForEachGuard(t *testing.T) {
	allocations := func(guards int) float64 {
		s := openScene(t, "fortress", guards, false, paint.Camera{Zoom: 8, Width: 640, Height: 360})
		s.step(sim.Controls{})
		return testing.AllocsPerRun(10, s.draw)
	}
	// What is left is Ebitengine's, for each call that draws.
	if few, many := allocations(1), allocations(500); many > few+10 {
		t.Errorf("%v allocations a frame with one guard and %v with 500", few, many)
	}
}

func TestEveryKindOfThingIsDrawnInAWayOfItsOwn(t *testing.T) {
	drawnAs := map[string]levels.ThingKind{string(hallScene(t).picture().Pix): "nothing"}
	for _, kind := range levels.BuiltInKinds().Things {
		s := hallScene(t)
		if _, err := s.match.Apply(sim.AddThing(kind.New(geom.C(3, 2)))); err != nil {
			t.Fatal(err)
		}
		picture := string(s.picture().Pix)
		if other, taken := drawnAs[picture]; taken {
			t.Errorf("a %s looks like %s", kind.Kind, other)
		}
		drawnAs[picture] = kind.Kind
	}
}
