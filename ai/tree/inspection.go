package tree

import (
	"slices"

	"tiptoe/ai/fact"
)

// inspection is the record of one agent's passes.
type inspection struct {
	conditions map[place[condition]]*conditionRecord
	nodes      map[place[node]]*nodeRecord
	timers     []Source // declared in the latest pass
	// passes counts those on record, and since is the tick of the first.
	passes int
	since  fact.Tick

	// leaves are the conditions without operands that the latest pass asked.
	leaves []*conditionRecord
	// asking are the conditions that are being evaluated, outermost first.
	asking []*conditionRecord
	aside  fact.Watches
}

// place is a node or a condition in one copy of its tree.
type place[T any] struct {
	base int32
	part *T
}

type nodeRecord struct {
	runs           int
	started, ended fact.Tick
	outcome        Outcome
	wakes          wakeCount
}

type conditionRecord struct {
	label  string
	answer Answer
	// pass is the one that last asked it, at the tick asked. The answer has been the same from
	// the tick since on, and changed says that it was another before.
	pass         int
	asked, since fact.Tick
	changed      bool
	// reads, until and polled are what it waited on when it was last asked.
	reads  []fact.Read
	until  fact.Tick
	polled bool
	// whole is the condition of which it is a part, or itself.
	whole *conditionRecord
	wakes wakeCount
}

// wakeCount counts passes, each once however many reasons it has.
type wakeCount struct{ count, lastPass int }

func (w *wakeCount) add(pass int) {
	if w.lastPass != pass {
		w.count, w.lastPass = w.count+1, pass
	}
}

func newInspection() *inspection {
	return &inspection{conditions: map[place[condition]]*conditionRecord{}, nodes: map[place[node]]*nodeRecord{}}
}

func recordAt[T, R any](records map[place[T]]*R, base int32, part *T) *R {
	at := place[T]{base, part}
	if records[at] == nil {
		records[at] = new(R)
	}
	return records[at]
}

func (in *inspection) clear() {
	clear(in.conditions)
	clear(in.nodes)
	in.timers, in.leaves, in.passes = nil, nil, 0
}

// begin starts the record of a pass, and counts it against what the tree slept on.
func (in *inspection) begin(p *pass) {
	if in.passes++; in.passes == 1 {
		in.since = p.now
	}
	s := p.scheduler
	for next := (extraCause{p.wokenBy.first, p.wokenBy.more}); next.cause != 0; next = s.extra.At(int(next.next)) {
		in.countWake(p, s.causes.rows[next.cause])
	}
	in.timers, in.leaves = in.timers[:0], in.leaves[:0]
}

func (in *inspection) countWake(p *pass, cause CauseCount) {
	for _, leaf := range in.leaves {
		if leaf.waitsOn(cause) {
			leaf.whole.wakes.add(in.passes)
		}
	}
	p.anyRunning(p.tree().root(), func(n *node) bool {
		if cause.Reason == ReasonTask && n.task == cause.Name || cause.Reason != ReasonFact && n.label == cause.Name {
			recordAt(in.nodes, p.base, n).wakes.add(in.passes)
		}
		return false
	})
}

func (c *conditionRecord) waitsOn(cause CauseCount) bool {
	switch cause.Reason {
	case ReasonFact:
		return slices.ContainsFunc(c.reads, func(read fact.Read) bool { return read.Name == cause.Name })
	case ReasonTimer:
		return c.label == cause.Name
	default:
		return cause.Reason == ReasonPoll && c.polled
	}
}

// ask comes before a condition is evaluated, and answered after.
func (in *inspection) ask(p *pass, c *condition) {
	record := recordAt(in.conditions, p.base, c)
	in.asking = append(in.asking, record)
	record.label, record.whole, record.until, record.polled = c.label, in.asking[0], 0, false
	if len(c.operands) == 0 {
		p.watcher.SetAside(&in.aside)
	}
}

func (in *inspection) answered(p *pass, c *condition, open bool) {
	record := in.asking[len(in.asking)-1]
	in.asking = in.asking[:len(in.asking)-1]
	if len(c.operands) == 0 {
		record.reads, in.leaves = p.watcher.PutBack(&in.aside, record.reads[:0]), append(in.leaves, record)
	}
	if answer := answerOf(open); answer != record.answer {
		record.answer, record.since, record.changed = answer, p.now, record.answer != Unasked
	}
	record.pass, record.asked = in.passes, p.now
}

// waitUntil notes a deadline that the pass declared.
func (in *inspection) waitUntil(name string, deadline fact.Tick) {
	if deadline != fact.Never {
		in.timers = append(in.timers, Source{Reason: ReasonTimer, Name: name, Deadline: deadline})
	}
	if len(in.asking) > 0 {
		in.asking[len(in.asking)-1].until = deadline
	}
}

// notePoll notes that the pass asked for another in the next tick. The receiver may be nil.
func (in *inspection) notePoll() {
	if in != nil && len(in.asking) > 0 {
		in.asking[len(in.asking)-1].polled = true
	}
}

func (in *inspection) started(p *pass, n *node) {
	record := recordAt(in.nodes, p.base, n)
	record.runs, record.started = record.runs+1, p.now
}

func (in *inspection) ended(p *pass, n *node, outcome Outcome) {
	if p.agent == p.passAgent && !p.aborted { // Game code may cancel another's tree.
		record := recordAt(in.nodes, p.base, n)
		record.outcome, record.ended = outcome, p.now
	}
}

// condition returns the record of a condition, which is empty if there is none. The receiver may be nil.
func (in *inspection) condition(base int32, c *condition) conditionRecord {
	if in != nil {
		if record := in.conditions[place[condition]{base, c}]; record != nil {
			return *record
		}
	}
	return conditionRecord{}
}
