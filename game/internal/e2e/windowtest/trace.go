//go:build !js

package windowtest

import (
	"encoding/json"
	"strings"
)

// Event is a line of the file that -trace writes.
type Event struct {
	Tick, Guard                int
	X, Y                       float32
	Event, Kind, Name, Subject string
}

// Trace closes the game and returns the events in a file of the home.
func (g *Game) Trace(name string) []Event {
	g.t.Helper()
	g.Close()
	var events []Event
	for line := range strings.Lines(g.Read(name)) {
		var event Event
		g.must(json.Unmarshal([]byte(line), &event))
		events = append(events, event)
	}
	return events
}
