package tree

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
)

// Trace describes an agent's tree. It runs no condition and changes nothing.
// Without [Scheduler.Inspect] it may leave out some answers, and the deadlines
// of cooldowns and custom code other than the earliest.
func (s *Scheduler) Trace(id fact.ID) Trace {
	var t tracer
	t.run(s, id)
	return t.trace
}

func (t *tracer) run(s *Scheduler, id fact.ID) {
	a := s.agentOf(id)
	if a.program == 0 {
		return
	}
	t.record, t.listed = s.inspector.byID[id], map[Source]bool{}
	t.trace = Trace{Tree: s.TreeOf(id).name, Paused: a.paused, Outcome: a.outcome}
	for _, watched := range s.pass.watcher.Watches(id) {
		t.waitsOn(Source{Reason: ReasonFact, Name: watched.Name, On: watched.On})
	}
	for _, task := range s.Tasks(id) {
		if task.Report == 0 {
			t.waitsOn(Source{Reason: ReasonTask, Name: task.Name})
		}
	}
	s.withTree(id, a.frame, func(p *pass) { t.walk(p, p.tree().root(), TraceNode{Parent: -1}, true) })
	t.timers(s, s.timerOf(id.Index()))
	for next := (extraCause{a.first, a.more}); next.cause != 0; next = s.extra.At(int(next.next)) {
		t.dueTo(s.causes.rows[next.cause])
	}
}

type tracer struct {
	trace         Trace
	listed        map[Source]bool // the trace's Waits
	record        *inspection
	wantsActivity bool
	activity      []NodeActivity
}

func (t *tracer) waitsOn(source Source) {
	if !t.listed[source] {
		t.trace.Waits, t.listed[source] = append(t.trace.Waits, source), true
	}
}

func (t *tracer) dueTo(cause CauseCount) {
	source := Source{Reason: cause.Reason, Name: cause.Name}
	t.trace.Due = append(t.trace.Due, source)
	// Neither is listed as a watch: a change clears the watch that it fires, and a poll is renewed each pass.
	if cause.Reason == ReasonPoll || cause.Reason == ReasonFact && !t.trace.waitsOnFact(cause.Name) {
		t.waitsOn(source)
	}
}

func (t *tracer) timers(s *Scheduler, earliest wakeTimer) {
	if earliest.cause == 0 {
		return
	}
	t.waitsOn(Source{Reason: ReasonTimer, Name: s.causes.rows[earliest.cause].Name, Deadline: earliest.deadline})
	if t.record != nil {
		for _, source := range t.record.timers {
			if source.Deadline >= earliest.deadline {
				t.waitsOn(source)
			}
		}
	}
}

// walk adds a node and those under it. row has what the parent knows of it.
func (t *tracer) walk(p *pass, n *node, row TraceNode, parentRuns bool) {
	row.Label, row.Running = n.label, parentRuns && p.running(n)
	row.Starts = with(nil, append([]string{n.task, n.act}, n.subtrees...)...)
	if row.Running {
		row.Holding, row.Notes = p.holding(n), t.notes(p, n)
	} else if parentRuns {
		row.Notes = nextTry(p, n, row.Barred)
	}
	plug := p.pluggedFrame(n)
	if plug.program != 0 {
		row.Notes = append(row.Notes, p.scheduler.programs[plug.program].tree.name)
	}
	below := TraceNode{Parent: len(t.trace.Nodes), Depth: row.Depth + 1}
	t.trace.Nodes = append(t.trace.Nodes, row)
	if t.wantsActivity {
		t.activity = append(t.activity, t.activityOf(p, n, row.Running))
	}
	if plug.program != 0 {
		left := p.enter(plug)
		t.walk(p, p.tree().root(), below, row.Running)
		p.enter(left)
	}
	// A Select that is not waiting on a hold has found every branch above the running one closed or barred.
	searched := row.Running && n.layout == reactive && !row.Holding
	for i, child := range n.children {
		if n.listed != nil && !n.listed(i) {
			continue
		}
		branch := below
		branch.Barred = row.Running && n.layout == reactive && p.flag(n, barFlags, i)
		if child.guard != nil {
			d := t.decorator(p, child.guard)
			if d.Answer == Unasked && (searched || branch.Barred) {
				d.Answer = answerOf(branch.Barred || p.running(child))
			}
			branch.Decorator = &d
		}
		searched = searched && !p.running(child)
		t.walk(p, child, branch, row.Running)
	}
}

func (t *tracer) notes(p *pass, n *node) []string {
	if n.timed && p.deadline(n) != fact.Never {
		t.waitsOn(Source{Reason: ReasonTimer, Name: n.label, Deadline: p.deadline(n)})
		return []string{fmt.Sprintf("until tick %d", p.deadline(n))}
	}
	if n.note != nil {
		if note := n.note(p, n); note != "" {
			return []string{note}
		}
	}
	return nil
}

// nextTry says when a branch that failed will be tried again.
func nextTry(p *pass, branch *node, barred bool) []string {
	switch {
	case barred && branch.guard == nil:
		return []string{"tried again when the select starts afresh"}
	case barred:
		return []string{"tried again once its condition has been false, or when the select starts afresh"}
	case branch.guard != nil:
		return branch.guard.notes(p, nil)
	}
	return nil
}

func (c *condition) notes(p *pass, dst []string) []string {
	if c.note != nil {
		if note := c.note(p, c); note != "" {
			dst = append(dst, note)
		}
	}
	for _, operand := range c.operands {
		dst = operand.notes(p, dst)
	}
	return dst
}

func (t *tracer) decorator(p *pass, c *condition) TraceDecorator {
	d := TraceDecorator{Label: c.text(), Answer: t.record.condition(p.base, c).answer}
	for _, operand := range c.operands {
		d.Operands = append(d.Operands, t.decorator(p, operand))
	}
	return d
}

func (t *Trace) waitsOnFact(name string) bool {
	return slices.ContainsFunc(t.Waits, func(s Source) bool { return s.Reason == ReasonFact && s.Name == name })
}
