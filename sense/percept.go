package sense

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Percept says that an agent knows of a thing.
type Percept struct {
	Thing    fact.ID // zero for a noise with no source
	Attitude Attitude
	Active   bool // a sustained sense has it now
}

// String formats the percept for a debugger.
func (p Percept) String() string {
	if p.Active {
		return fmt.Sprintf("%v %v, active", p.Attitude, p.Thing)
	}
	return fmt.Sprintf("%v %v", p.Attitude, p.Thing)
}

// Trace is when and where a thing was perceived.
type Trace struct {
	Thing fact.ID
	Time  fact.Tick
	Place geom.Vec
}

// String formats the trace for a debugger.
func (t Trace) String() string { return fmt.Sprintf("%v at %v, tick %d", t.Thing, t.Place, t.Time) }

// Filter chooses among percepts. The zero Filter passes them all.
type Filter struct {
	Who    Attitude // zero means [Anyone]
	Active bool     // only what is active
}

// Passes reports whether the filter lets a percept through.
func (f Filter) Passes(p Percept) bool {
	return (f.Who == 0 || f.Who&p.Attitude != 0) && (p.Active || !f.Active)
}

// find returns a thing's position among percepts, or -1.
func find(percepts []Percept, thing fact.ID) int {
	for at := range percepts { // Written out, since in a crowd it is the hottest loop.
		if percepts[at].Thing == thing {
			return at
		}
	}
	return -1
}
