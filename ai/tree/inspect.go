package tree

import (
	"tiptoe/ai/bitset"
	"tiptoe/ai/fact"
)

// inspector records the passes of inspected agents, at no cost to the others. Snapshots leave it out.
type inspector struct {
	agents bitset.Set // the indexes that may be inspected, to spare the others a look-up
	byID   map[fact.ID]*inspection
}

// Inspect starts or stops recording an agent's answers, deadlines and runs for
// [Scheduler.Trace] and [Scheduler.Activity], from its next pass on. It causes no pass and changes no
// outcome. It stays on through Restore, which drops what was recorded.
func (s *Scheduler) Inspect(id fact.ID, on bool) {
	in := &s.inspector
	switch {
	case on && in.byID[id] == nil:
		if in.byID == nil {
			in.byID = map[fact.ID]*inspection{}
		}
		in.byID[id] = newInspection()
		in.agents.Add(id.Index())
	case !on:
		delete(in.byID, id)
		if len(in.byID) == 0 {
			in.agents, s.pass.inspection = nil, nil
		}
	}
}

// begin returns where an agent's pass is to be recorded, or nil.
func (in *inspector) begin(p *pass) *inspection {
	if !in.agents.Has(p.agent.Index()) {
		return nil
	}
	record := in.byID[p.agent]
	if record != nil {
		record.begin(p)
	}
	return record
}

func (in *inspector) forget(id fact.ID) {
	if record := in.byID[id]; record != nil {
		record.clear()
	}
}

func (in *inspector) forgetAll() {
	for id := range in.byID {
		in.forget(id)
	}
}
