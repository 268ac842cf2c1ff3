package tree

import (
	"cmp"
	"slices"
)

// Cause is a small number, from 1, for a reason and a name together. It keeps
// its meaning for the life of the scheduler, across Restore too.
type Cause int32

const (
	causeAttached Cause = iota + 1
	causeRestarted
	causeResumed
	causeEveryTick
)

// CauseCount is how often one cause has woken trees, and how often for nothing.
type CauseCount struct {
	Cause         Cause
	Reason        Reason
	Name          string
	Wakes, Wasted int64
}

type causeName struct {
	reason Reason
	name   string
}

type causeTable struct {
	rows   []CauseCount // by cause
	byName map[causeName]Cause
	ofFact []Cause // by fact number; zero until first needed
}

func newCauseTable() causeTable {
	t := causeTable{rows: make([]CauseCount, 1), byName: map[causeName]Cause{}}
	for _, name := range []string{"attached", "restarted", "resumed"} {
		t.intern(ReasonStart, name)
	}
	t.intern(ReasonPoll, EveryTick)
	return t
}

func (t *causeTable) intern(reason Reason, name string) Cause {
	cause, known := t.byName[causeName{reason, name}]
	if !known {
		cause = Cause(len(t.rows))
		t.byName[causeName{reason, name}] = cause
		t.rows = append(t.rows, CauseCount{Cause: cause, Reason: reason, Name: name})
	}
	return cause
}

func (t *causeTable) count(cause Cause, wasted bool) *CauseCount {
	row := &t.rows[cause]
	row.Wakes++
	if wasted {
		row.Wasted++
	}
	return row
}

// labelCause is the cause for a timer or poll of a label in a program.
func (s *Scheduler) labelCause(index int32, reason Reason, name int32) Cause {
	program := &s.programs[index]
	cause := &program.causes[name][reason-ReasonTimer]
	if *cause == 0 {
		*cause = s.causes.intern(reason, program.tree.labels[name])
	}
	return *cause
}

// Stats are totals since the scheduler was made.
type Stats struct {
	Passes int64
	// Wakes is indexed by [Reason]. A pass with several reasons counts under each.
	Wakes [Reasons]int64
}

// Stats returns the totals so far. It allocates nothing.
func (s *Scheduler) Stats() Stats {
	stats := Stats{Passes: s.passes}
	for i := range s.causes.rows {
		row := &s.causes.rows[i]
		stats.Wakes[row.Reason] += row.Wakes
	}
	return stats
}

// Profile lists the causes that have woken a tree, the most frequent first.
func (s *Scheduler) Profile() []CauseCount {
	rows := slices.DeleteFunc(slices.Clone(s.causes.rows), func(row CauseCount) bool { return row.Wakes == 0 })
	slices.SortFunc(rows, func(a, b CauseCount) int {
		return cmp.Or(cmp.Compare(b.Wakes, a.Wakes), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Name, b.Name))
	})
	return rows
}
