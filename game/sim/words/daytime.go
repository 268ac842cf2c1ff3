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

// until returns the ticks of play, from 1 to a whole period's, until the clock next shows a time of day
// or one that is a number of periods from it. The period is a time on the clock, and at most a day.
func until(clock levels.Clock, now, timeOfDay fact.Tick, period int64) fact.Tick {
	day := int64(clock.Day)
	cycle := max(1, min(period, fullDay)*day/fullDay)
	shown := (int64(now) + int64(clock.Start)*day/(24*60)) % cycle
	return fact.Tick(((int64(timeOfDay)%fullDay)*day/fullDay-shown+cycle-1)%cycle + 1)
}

func addDaytime(v *guard.Vocabulary) {
	sys, clock := v.Sys, v.Clock
	v.NodeWith("wait_until", "Waits until the level's clock next shows a time of day, such as 12:30.", func(a treefile.Args) (tree.Node, error) {
		time := a.DurationValue("time")
		return tree.WaitFrom(a.Label(), func(id fact.ID) (fact.Tick, bool) {
			timeOfDay, known := time.Peek(id)
			span := until(clock, sys.Now, timeOfDay, fullDay)
			if sys.Now == 0 && span == clock.Day {
				span = 1 // The level starts at that very time.
			}
			return span, known
		}), nil
	}, treefile.Duration("time"))
	v.ConditionWith("during", "The level's clock shows from one time of day up to another, which may be past midnight. With every=6:00, that comes round four times a day.", func(a treefile.Args) (tree.Decorator, error) {
		from, to, every := a.DurationValue("from"), a.DurationValue("to"), a.DurationValue("every")
		return tree.CustomDecorator(tree.DecoratorSpec{Name: a.Label(), Evaluate: func(c tree.Context) bool {
			start, hasStart := from.Get(c.Reader())
			end, hasEnd := to.Get(c.Reader())
			period, repeats := every.Get(c.Reader())
			if !hasStart || !hasEnd || !repeats || period <= 0 {
				return false
			}
			toStart, toEnd := until(clock, c.Now(), start, int64(period)), until(clock, c.Now(), end, int64(period))
			c.WakeAt(c.Now().Plus(min(toStart, toEnd)))
			return toEnd < toStart || toEnd == toStart && start != end
		}}), nil
	}, treefile.Duration("from"), treefile.Duration("to"), treefile.Duration("every").Or("24:00"))
}
