package sense

import "tiptoe/ai/fact"

// wheelSize is longer than the usual memory spans, so that most timers are
// touched only when they expire.
const wheelSize = 1024

// timers is a wheel that holds at most one live timer for each agent.
type timers struct {
	wheel chains[timer]
	due   table[fact.Tick] // by agent; 0 for none
	done  fact.Tick        // the latest tick expired
}

type timer struct {
	agent fact.ID
	due   fact.Tick
}

// set makes sure that an agent's timer expires no later than due, or as soon
// as it can if that has passed.
func (t *timers) set(agent fact.ID, due fact.Tick) {
	due = max(due, t.done+1)
	if current := t.due.at(agent.Index()); due == fact.Never || current != 0 && current <= due {
		return
	}
	*t.due.edit(agent.Index()) = due
	t.wheel.push(int(due%wheelSize), timer{agent, due})
}

// expire appends the live timers that are due by now to dst, and clears them.
func (t *timers) expire(now fact.Tick, facts *fact.Store, dst []timer) []timer {
	for tick := max(t.done, now-wheelSize) + 1; tick <= now; tick++ {
		dst = t.wheel.drain(int(tick%wheelSize), dst)
	}
	t.done = max(t.done, now)
	expired := dst[:0]
	for _, entry := range dst {
		switch {
		case !facts.Alive(entry.agent) || t.due.at(entry.agent.Index()) != entry.due:
			// Removed, or overtaken by an earlier timer.
		case entry.due > now:
			t.wheel.push(int(entry.due%wheelSize), entry)
		default:
			t.due.reset(entry.agent.Index())
			expired = append(expired, entry)
		}
	}
	return expired
}
