package words

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// sleepersHearing is the share of a noise's reach within which it is heard in sleep.
const sleepersHearing = 0.5

func addPastimes(v *guard.Vocabulary) {
	senses := v.Sys.Senses
	var sensors []sense.View
	v.Timed(guard.TimedTask{
		Name: "sleep", About: "Lies down where it is. It sees nothing, hears half as far, and can be taken down from any side.", Activity: view.Sleeping, Span: 60 * fact.Second,
		Running: func(id fact.ID, asleep bool) {
			sensors = senses.Views(id, sensors[:0])
			for _, s := range sensors {
				s.Sensor.Off = asleep
				senses.SetSensor(s.ID, s.Sensor)
			}
			if reach := senses.HearingRange(id); reach > 0 && asleep {
				senses.SetHearing(id, reach*sleepersHearing)
			} else if reach > 0 {
				senses.SetHearing(id, reach/sleepersHearing)
			}
		},
	})
	v.Timed(guard.TimedTask{Name: "eat", About: "Eats from a bowl.", Activity: view.Eating, Span: 10 * fact.Second})
	v.Timed(guard.TimedTask{Name: "work", About: "Works with its hands.", Activity: view.Working, Span: 10 * fact.Second})
}
