package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/event"
	"tiptoe/ai/tree"
)

// verbs has the kinds of event that are not verbs already.
var verbs = map[string]string{event.Start: "started", tree.Succeeded.String(): "succeeded", tree.Failed.String(): "failed"}

// Describe puts one event in words: "sight changed", "chase started".
func Describe(e event.Event) string {
	switch {
	case e.Type == event.Percept:
		return fmt.Sprintf("%s %s by %s", e.Subject, e.Kind, e.Name)
	case e.Type == event.Message:
		return "was told " + e.Name
	case e.Type == event.Error:
		return fmt.Sprintf("error in %s: %s", e.Name, e.Subject)
	case e.Type == event.Act && e.Kind == tree.Succeeded.String():
		return e.Name + " done"
	case e.Type == event.Subtree && e.Kind == event.Start:
		return "entered " + e.Name
	case e.Type != event.Wake:
		return e.Name + " " + cmp.Or(verbs[e.Kind], e.Kind)
	case e.Reason == tree.ReasonStart:
		return "tree " + e.Name
	case e.Name == tree.EveryTick:
		return "polled with sleep off"
	}
	return e.Name + [tree.Reasons]string{
		tree.ReasonFact: " changed", tree.ReasonTask: " reported", tree.ReasonTimer: " came due", tree.ReasonPoll: " polled",
	}[e.Reason]
}

// describeTick puts the events of one tick in words, without those that tell a reader nothing new.
func describeTick(events []event.Event) string {
	const mostPercepts = 3
	var text strings.Builder
	entering, percepts := false, 0
	for i, e := range events {
		if !isNews(events, i) {
			continue
		}
		if e.Type == event.Percept {
			if percepts++; percepts == mostPercepts+1 {
				text.WriteString(" and others")
			}
			if percepts > mostPercepts {
				continue
			}
		}
		switch {
		case entering && e.Type == event.Subtree:
			text.WriteString(" › " + e.Name)
		case text.Len() > 0:
			text.WriteString(", " + Describe(e))
		default:
			text.WriteString(Describe(e))
		}
		entering = e.Type == event.Subtree
	}
	return text.String()
}

func isNews(events []event.Event, i int) bool {
	e := events[i]
	endOf := func(what event.Type) func(event.Event) bool {
		return func(end event.Event) bool { return end.Type == what && end.Name == e.Name && end.Kind != event.Start }
	}
	switch e.Type {
	case event.Wake: // A task's report and its end are one event to a reader.
		return e.Reason != tree.ReasonTask || !slices.ContainsFunc(events, endOf(event.Task))
	case event.Percept: // In a crowd many read alike.
		return !slices.Contains(events[:i], e)
	case event.Act: // So are an error and the failure that it is.
		return i == 0 || !endOf(event.Error)(events[i-1])
	case event.Subtree: // Only one that goes on running says where the agent is in its tree.
		return e.Kind == event.Start && !slices.ContainsFunc(events[i:], endOf(event.Subtree))
	}
	return true
}
