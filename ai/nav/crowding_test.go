package nav_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
)

// twoStreams puts 50 agents on each side of a wall with one opening, bound for the other side.
func twoStreams(thickness int) *scene {
	width := 40 + thickness
	s := newScene(hall(width, 21, func(x, y int) bool { return x >= 20 && x < 20+thickness && y != 10 }), nav.Config{})
	for k := range 50 {
		west, east := geom.C(2+k/10*2, 1+k%10*2).Center(), geom.C(width-3-k/10*2, 1+k%10*2).Center()
		s.walker(west, east)
		s.walker(east, west)
	}
	return s
}

func TestTwoStreamsPassThroughOneDoor(t *testing.T) {
	twoStreams(1).finish(t, 70*fact.Second)
}

func TestTwoStreamsPassThroughALongCorridor(t *testing.T) {
	twoStreams(30).finish(t, 120*fact.Second)
}

func TestTwoWhoMeetInACorridorSqueezePastButNotThrough(t *testing.T) {
	s := newScene(hall(40, 1, nil), nav.Config{})
	s.walker(geom.V(0.5, 0.5), geom.V(39.5, 0.5))
	s.walker(geom.V(39.5, 0.5), geom.V(0.5, 0.5))
	closest := s.trackClosest()
	s.finish(t, 21*fact.Second)
	if *closest < 0.35 {
		t.Errorf("came within %v", *closest)
	}
}

func TestThoseInADeadEndGetOutPastThoseComingIn(t *testing.T) {
	s := newScene(hall(30, 9, func(x, y int) bool { return x >= 10 && y != 4 }), nav.Config{})
	for k := range 9 {
		inside, outside := geom.C(29-k, 4).Center(), geom.C(2, k).Center()
		s.walker(inside, outside)
		s.walker(outside, inside)
	}
	s.finish(t, 40*fact.Second)
}

func TestWalkersInTheOpenKeepApartAtEveryAngleAndSpeed(t *testing.T) {
	for _, speed := range []float32{1.5, 3, 5} {
		for degrees := float32(30); degrees <= 180; degrees += 15 {
			s := newScene(hall(21, 21, nil), nav.Config{Speed: speed})
			middle := geom.V(10.5, 10.5)
			for _, way := range []geom.Vec{geom.V(8, 0), geom.Heading(degrees).Scale(8)} {
				s.walker(middle.Sub(way), middle.Add(way))
			}
			closest := s.trackClosest()
			s.finish(t, fact.Tick(16/speed*60)+60)
			if *closest < 0.5 {
				t.Errorf("at speed %v and %v degrees they came within %v", speed, degrees, *closest)
			}
		}
	}
}

func TestARunnerOvertakesAWalker(t *testing.T) {
	s := newScene(hall(40, 5, nil), nav.Config{Speed: 1})
	slow := s.walker(geom.V(5.5, 2.5), geom.V(39.5, 2.5))
	fast := s.agent(geom.V(0.5, 2.5))
	s.Go(fast, nav.Destination{Place: geom.V(30.5, 2.5), Speed: 5})
	closest := s.trackClosest()
	s.run(7 * fact.Second)
	if s.travel(fast) != nav.Arrived || s.travel(slow) != nav.Moving || *closest < 0.5 {
		t.Errorf("runner %v, walker %v, closest %v", s.travel(fast), s.travel(slow), *closest)
	}
}

// oneRoom puts 500 agents round a room of 19 by 19 with a door in each wall, bound for its middle.
func oneRoom() *scene {
	s := newScene(hall(71, 71, func(x, y int) bool {
		return max(x-35, 35-x, y-35, 35-y) == 10 && x != 35 && y != 35
	}), nav.Config{Speed: 3})
	for k := 0; len(s.agents) < 500; k += 9 {
		if x, y := k%71, k/71; max(x-35, 35-x, y-35, 35-y) > 10 {
			s.walker(geom.C(x, y).Center(), geom.V(35.5, 35.5))
		}
	}
	return s
}

func TestFiveHundredBoundForOneSpotShareAFieldAndGatherRoundIt(t *testing.T) {
	s := oneRoom()
	s.finish(t, 90*fact.Second)
	s.run(2 * fact.Second)
	if got := s.Stats().Fields; got != 1 {
		t.Errorf("%d fields, want 1", got)
	}
	if inside := len(s.Near(geom.V(35.5, 35.5), 10, nil)); inside < 450 {
		t.Errorf("only %d are near the goal", inside)
	}
	if got := s.closest(); got < 0.25 {
		t.Errorf("two stand %v apart", got)
	}
}

func TestASentryInTheOpenIsNotBulldozed(t *testing.T) {
	s := newScene(hall(41, 9, nil), nav.Config{})
	post := geom.V(30.5, 4.5)
	sentry := s.agent(post)
	for k := range 30 {
		s.walker(geom.V(0.5+float32(k)*0.8, 4.5), geom.C(37+k%4, k/4).Center())
	}
	s.work = func() { s.wantNear(t, sentry, post, 0.36) }
	s.finish(t, 40*fact.Second)
	s.wantNear(t, sentry, post, 0.02)
}

func TestASentryInADoorMakesWayAndReturns(t *testing.T) {
	m := draw(`
		...#...
		a..s..b
		...#...`)
	s := newScene(m, nav.Config{})
	sentry := s.agent(m.at('s'))
	walker := s.walker(m.at('a'), m.at('b'))
	closest := s.trackClosest()
	s.finish(t, 5*fact.Second)
	s.run(fact.Second)
	s.wantNear(t, walker, m.at('b'), 0.5)
	s.wantNear(t, sentry, m.at('s'), 0.02)
	if facing := s.poses.Of(sentry).Facing; *closest < 0.3 || facing != geom.V(1, 0) {
		t.Errorf("closest %v, sentry faces %v", *closest, facing)
	}
}

func TestAWalkerWedgedBetweenAWallAndASentryGetsBy(t *testing.T) {
	s := newScene(hall(12, 4, nil), nav.Config{})
	s.agent(geom.V(6, 0.5))
	s.walker(geom.V(0.5, 0.3), geom.V(11.5, 0.3))
	s.finish(t, 7*fact.Second)
}

func TestAFallenAgentIsWalkedOver(t *testing.T) {
	s := newScene(hall(9, 1, nil), nav.Config{})
	fallen := s.agent(geom.V(4.5, 0.5))
	s.SetColliding(fallen, false)
	s.walker(geom.V(0.5, 0.5), geom.V(8.5, 0.5))
	closest := s.trackClosest()
	s.finish(t, 230)
	s.wantNear(t, fallen, geom.V(4.5, 0.5), 0)
	if *closest > 0.02 {
		t.Errorf("kept %v away", *closest)
	}
}

func TestAgentsAddedOnOneSpotStepApart(t *testing.T) {
	s := newScene(hall(5, 5, nil), nav.Config{})
	for range 5 {
		s.agent(geom.V(2.5, 2.5))
	}
	s.run(2 * fact.Second)
	if got := s.closest(); got < 0.5 {
		t.Errorf("two stand %v apart", got)
	}
}

func TestFacingTurnsSmoothlyAndDoesNotJitterInACrowd(t *testing.T) {
	s := twoStreams(1)
	facings, turned := s.poses.Snapshot().Rows, float32(0)
	s.work = func() {
		for i, row := range s.poses.Rows {
			if row.Facing.Dot(facings[i].Facing) < geom.Heading(8.1).X {
				t.Fatalf("agent %d turned from %v to %v in a tick", i, facings[i].Facing, row.Facing)
			}
			turned += geom.Abs(row.Facing.Cross(facings[i].Facing))
			facings[i] = row
		}
	}
	s.finish(t, 70*fact.Second)
	if each := turned / 100; each > 8 {
		t.Errorf("each turned through %v radians on its way", each)
	}
}
