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

type inspection struct {
	answers map[answerKey]bool
	timers  []Source // declared in the latest pass
}

type answerKey struct {
	base      int32
	condition *condition
}

// Inspect starts or stops recording an agent's answers and deadlines for
// [Scheduler.Trace], from its next pass on. It causes no pass and changes no
// outcome. It stays on through Restore, which drops what was recorded.
func (s *Scheduler) Inspect(id fact.ID, on bool) {
	in := &s.inspector
	switch {
	case on && in.byID[id] == nil:
		if in.byID == nil {
			in.byID = map[fact.ID]*inspection{}
		}
		in.byID[id] = &inspection{answers: map[answerKey]bool{}}
		in.agents.Add(id.Index())
	case !on:
		delete(in.byID, id)
		if len(in.byID) == 0 {
			in.agents, s.pass.inspection = nil, nil
		}
	}
}

// begin returns where an agent's pass is to be recorded, or nil.
func (in *inspector) begin(id fact.ID) *inspection {
	if !in.agents.Has(id.Index()) {
		return nil
	}
	record := in.byID[id]
	if record != nil {
		record.timers = record.timers[:0]
	}
	return record
}

func (in *inspector) forget(id fact.ID) {
	if record := in.byID[id]; record != nil {
		clear(record.answers)
		record.timers = nil
	}
}

func (in *inspector) forgetAll() {
	for id := range in.byID {
		in.forget(id)
	}
}

func (record *inspection) record(base int32, c *condition, answer bool) {
	record.answers[answerKey{base, c}] = answer
}

// answer is the last answer on record, if any. The receiver may be nil.
func (record *inspection) answer(base int32, c *condition) Answer {
	if record != nil {
		if answer, ok := record.answers[answerKey{base, c}]; ok {
			return answerOf(answer)
		}
	}
	return Unasked
}
