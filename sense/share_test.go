package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

func TestAShareReachesTeammatesInRangeOrAListButNeverTheTeller(t *testing.T) {
	s := drawnScene(t, "w#G.nuoT......f")
	teller, thief := s.guard(s.marks['G'], eyes()), s.thief(s.marks['T'])
	walled, near, far, outsider := s.guard(s.marks['w']), s.guard(s.marks['n']), s.guard(s.marks['f']), s.guard(s.marks['o'])
	unable := s.thing(s.marks['u'], guards)
	s.SetTeam(outsider, thieves)
	all := []fact.ID{teller, walled, near, far, outsider, unable}
	told := func(share sense.Share) (ids []fact.ID) {
		share.Teller = teller
		s.Share(share)
		s.run(1)
		for _, id := range all {
			if knows(s.Shared, id, thief) {
				ids = append(ids, id)
			}
			s.Shared.Forget(id, thief)
		}
		return ids
	}
	expectList(t, "in range", told(sense.Share{Range: 6}), walled, near)
	expectList(t, "aloud", told(sense.Share{Range: 6, Aloud: true}), near)
	expectList(t, "no range", told(sense.Share{Range: -6}))
	expectList(t, "listed", told(sense.Share{To: []fact.ID{teller, far, outsider, unable}}), far, outsider)
	s.SetEnabled(teller, false)
	expectList(t, "by a disabled teller", told(sense.Share{Range: 6}))
}

func TestAShareCarriesActiveThingsAsHereAndNowAndOthersAsTraces(t *testing.T) {
	s := openScene(t)
	teller, thief, cat := s.guard(geom.V(0, 0), sense.NewSensor(9)), s.thief(geom.V(5, 0)), s.thing(geom.V(1, 1), 0)
	all, one := s.guard(geom.V(90, 0)), s.guard(geom.V(90, 0))
	s.SetTeam(one, thieves)
	s.MakeNoise(sense.Noise{Source: cat, Place: geom.V(-2, 0)})
	s.run(14)
	s.move(thief, geom.V(6, 0))
	list := []fact.ID{all}
	s.Share(sense.Share{Teller: teller, To: list})
	list[0] = one
	s.Share(sense.Share{Teller: teller, Subject: thief, To: list})
	s.run(1)
	expectList(t, "everything", s.Shared.Traces().Peek(all), trace(thief, 15, geom.V(6, 0)), trace(cat, 1, geom.V(-2, 0)))
	expectList(t, "one subject, in the listener's own light", s.Shared.Percepts().Peek(one), sense.Percept{Thing: thief, Attitude: sense.Friendly})
}

func TestAListenerKeepsTheNewerTraceAndDropsStaleNews(t *testing.T) {
	s := openScene(t)
	guard, forgetful, thief := s.guard(geom.Vec{}), s.guard(geom.Vec{}), s.thing(geom.Vec{}, thieves)
	s.Shared.SetMemory(forgetful, 10)
	s.run(100)
	both := []fact.ID{guard, forgetful}
	s.Shared.Tell(both, trace(thief, 80, geom.V(8, 0)))
	s.Shared.Tell(both, trace(thief, 70, geom.V(7, 0)))
	s.Shared.Tell(both, trace(thief, 80, geom.V(8, 0)))
	expectList(t, "traces", s.Shared.Traces().Peek(guard), trace(thief, 80, geom.V(8, 0)))
	s.run(1)
	s.expectEvents("shared noticed")
}

func TestRecallGivesTheNewestTraceOfAnySense(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0), eyes()), s.thief(geom.V(5, 0))
	s.run(1)
	s.Hide(thief)
	s.move(thief, geom.V(40, 0))
	s.Shared.Tell([]fact.ID{guard}, trace(thief, 0, geom.V(1, 1)))
	newest, _ := s.Recall(guard, thief)
	expect(t, "hidden since the last look", newest, trace(thief, 1, geom.V(5, 0)))
	s.MakeNoise(sense.Noise{Source: thief, Place: geom.V(3, 3)})
	s.run(1)
	newest, _ = s.Recall(guard, thief)
	expect(t, "heard later", newest, trace(thief, 2, geom.V(3, 3)))
}
