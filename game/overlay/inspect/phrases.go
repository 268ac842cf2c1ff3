package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/game/sim"
)

// TaskStart is the kind of an event that says that a task or a subtree has started.
const TaskStart = "start"

// verbs has the kinds of event that are not verbs already.
var verbs = map[string]string{TaskStart: "started", tree.Succeeded.String(): "succeeded", tree.Failed.String(): "failed"}

// Describe puts one event in words: "sight changed", "chase started".
func Describe(event sim.Event) string {
	switch {
	case event.Type == sim.PerceptEvent:
		return fmt.Sprintf("%s %s by %s", event.Subject, event.Kind, event.Name)
	case event.Type == sim.ErrorEvent:
		return fmt.Sprintf("error in %s: %s", event.Name, event.Subject)
	case event.Type == sim.ActEvent && event.Kind == tree.Succeeded.String():
		return event.Name + " done"
	case event.Type == sim.SubtreeEvent && event.Kind == TaskStart:
		return "entered " + event.Name
	case event.Type != sim.WakeEvent:
		return event.Name + " " + cmp.Or(verbs[event.Kind], event.Kind)
	case event.Reason == tree.ReasonStart:
		return "tree " + event.Name
	case event.Name == tree.EveryTick:
		return "polled with sleep off"
	}
	return event.Name + [tree.Reasons]string{
		tree.ReasonFact: " changed", tree.ReasonTask: " reported", tree.ReasonTimer: " came due", tree.ReasonPoll: " polled",
	}[event.Reason]
}

// describeTick puts the events of one tick in words, without those that tell a reader nothing new.
func describeTick(events []sim.Event) string {
	var text strings.Builder
	entering := false
	for i, event := range events {
		if !isNews(events, i) {
			continue
		}
		switch {
		case entering && event.Type == sim.SubtreeEvent:
			text.WriteString(" › " + event.Name)
		case text.Len() > 0:
			text.WriteString(", " + Describe(event))
		default:
			text.WriteString(Describe(event))
		}
		entering = event.Type == sim.SubtreeEvent
	}
	return text.String()
}

func isNews(events []sim.Event, i int) bool {
	event := events[i]
	endOf := func(what sim.EventType) func(sim.Event) bool {
		return func(end sim.Event) bool { return end.Type == what && end.Name == event.Name && end.Kind != TaskStart }
	}
	switch event.Type {
	case sim.WakeEvent: // A task's report and its end are one event to a reader.
		return event.Reason != tree.ReasonTask || !slices.ContainsFunc(events, endOf(sim.TaskEvent))
	case sim.ActEvent: // So are an error and the failure that it is.
		return i == 0 || !endOf(sim.ErrorEvent)(events[i-1])
	case sim.SubtreeEvent: // Only one that goes on running says where the guard is in its tree.
		return event.Kind == TaskStart && !slices.ContainsFunc(events[i:], endOf(sim.SubtreeEvent))
	}
	return true
}
