package sim_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
)

func TestAHigherSkillIsSeenSoonerAndTakesFewerHitsAlsoInAReplay(t *testing.T) {
	level := simtest.Level(t, "map: |\n  P......\nguards: [{at: [6, 0], kind: sentry, facing: west}]")
	seenAt, health := fact.Never, 99
	for _, skill := range view.Skills {
		recorded := replay.Replay{Header: replay.HeaderOf(simtest.Start(t, level, sim.Options{Skill: skill}).Match, "")}
		level, options, err := recorded.Setup()
		if err != nil {
			t.Fatal(err)
		}
		s := simtest.Start(t, level, options)
		s.Until(10, "the player is seen", func() bool { return s.Status().TimesSeen > 0 })
		if s.Now >= seenAt || s.Thief.Health >= health || s.Status().Skill != skill {
			t.Errorf("%v: seen at tick %d, with %d hearts", skill, s.Now, s.Thief.Health)
		}
		seenAt, health = s.Now, s.Thief.Health
	}
}
