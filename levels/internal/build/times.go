package build

import (
	"regexp"
	"strconv"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/spec"
)

const (
	longestTime = 24 * time.Hour
	timeOfDay   = `([01]?[0-9]|2[0-3]):([0-5][0-9])`
)

var timeOfDayText = regexp.MustCompile("^" + timeOfDay + "$")

// TimeShape describes what [Value.Wait] reads.
var TimeShape = schema.Duration(longestTime)

// Wait reads a time, in seconds unless it has a unit.
func (v Value) Wait() fact.Tick {
	span, ok := yamldoc.Duration(v.Text, longestTime)
	if !ok {
		v.Expected("a time such as 2s, 0.5s or 500ms, of at most 24h")
		return 0
	}
	return fact.TicksIn(span)
}

func (v Value) day() fact.Tick {
	span, ok := yamldoc.Duration(v.Text, longestTime)
	if !ok || span < time.Second {
		v.Expected("how long a day takes to play, from 1s to 24h, such as 24m")
		return spec.DefaultClock.Day
	}
	return fact.TicksIn(span)
}

// timeOfDay returns minutes after midnight.
func (v Value) timeOfDay() int {
	parts := timeOfDayText.FindStringSubmatch(v.Text)
	if parts == nil {
		v.Expected(`a time of day from "00:00" to "23:59"`)
		return 0
	}
	hours, _ := strconv.Atoi(parts[1])
	minutes, _ := strconv.Atoi(parts[2])
	return 60*hours + minutes
}
