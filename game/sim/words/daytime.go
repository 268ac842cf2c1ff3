package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/guard"
	"tiptoe/levels"
)

// A time of day is written as the time since midnight, such as 12:30, which a file reads as that many ticks.
const fullDay = 24 * 60 * 60 * int64(fact.Second)

// until returns the ticks of play, from 1 to a whole day's, until the clock next shows a time of day.
func until(clock levels.Clock, now, timeOfDay fact.Tick) fact.Tick {
	day := int64(clock.Day)
	shown := (int64(now) + int64(clock.Start)*day/(24*60)) % day
	return fact.Tick(((int64(timeOfDay)%fullDay)*day/fullDay-shown+day-1)%day + 1)
}

func addDaytime(v *guard.Vocabulary) {
	sys, clock := v.Sys, v.Clock
	v.NodeWith("wait_until", "Waits until the level's clock next shows a time of day, such as 12:30.", func(a treefile.Args) (tree.Node, error) {
		time := a.DurationValue("time")
		return tree.WaitFrom(a.Label(), func(id fact.ID) (fact.Tick, bool) {
			timeOfDay, known := time.Peek(id)
			span := until(clock, sys.Now, timeOfDay)
			if sys.Now == 0 && span == clock.Day {
				span = 1 // The level starts at that very time.
			}
			return span, known
		}), nil
	}, treefile.Duration("time"))
	v.ConditionWith("during", "The level's clock shows from one time of day up to another, which may be past midnight.", func(a treefile.Args) (tree.Decorator, error) {
		from, to := a.DurationValue("from"), a.DurationValue("to")
		return tree.CustomDecorator(tree.DecoratorSpec{Name: a.Label(), Evaluate: func(c tree.Context) bool {
			start, hasStart := from.Get(c.Reader())
			end, hasEnd := to.Get(c.Reader())
			toStart, toEnd := until(clock, c.Now(), start), until(clock, c.Now(), end)
			c.WakeAt(c.Now().Plus(min(toStart, toEnd)))
			return hasStart && hasEnd && (toEnd < toStart || toEnd == toStart && start != end)
		}}), nil
	}, treefile.Duration("from"), treefile.Duration("to"))
}
