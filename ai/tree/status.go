package tree

import (
	"strconv"

	"tiptoe/ai/fact"
)

// Status is the result of one step of a node.
type Status uint8

// The results of a step.
const (
	Running Status = iota
	Success
	Failure
	// cut is a run that was stopped before it had a result. It climbs to the
	// node that asked for the stop, so that nothing on the way takes it for one.
	cut
)

// String is "running", "success" or "failure".
func (s Status) String() string { return [...]string{"running", "success", "failure", "cancelled"}[s] }

// Outcome is how a run ended.
type Outcome uint8

// The ways to end.
const (
	Succeeded = Outcome(Success)
	Failed    = Outcome(Failure)
	Cancelled = Outcome(cut)
)

// String is "success", "failure" or "cancelled", and empty for the zero Outcome.
func (o Outcome) String() string {
	if o == 0 {
		return ""
	}
	return Status(o).String()
}

// after adds a span to a moment, stopping at Never.
func after(now, span fact.Tick) fact.Tick {
	return fact.Tick(min(int64(now)+int64(span), int64(fact.Never)))
}

// spanText words a span for a label: in seconds if it is a whole number of twentieths.
func spanText(span fact.Tick) string {
	switch {
	case span == fact.Never:
		return "forever"
	case span == 1:
		return "1 tick"
	case span%(fact.Second/20) != 0:
		return strconv.Itoa(int(span)) + " ticks"
	}
	return strconv.FormatFloat(float64(span)/float64(fact.Second), 'f', -1, 64) + "s"
}
