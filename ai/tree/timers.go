package tree

import "tiptoe/ai/fact"

// alarm is an agent's earliest deadline. Later ones need no timer, since the
// pass at the first declares them again.
type alarm struct {
	deadline fact.Tick
	cause    Cause // zero if there is none
}

func noAlarm() alarm { return alarm{deadline: fact.Never} }

const (
	wheelBits = 10
	wheelSize = 1 << wheelBits
)

// wheel holds one timer for each agent. The first wheelSize buckets are a tick
// each; the others are a whole turn each, and are filed again when it begins.
type wheel struct {
	now     fact.Tick
	count   int
	timers  []timer // by agent
	buckets [2 * wheelSize]int32
}

// timer is in a bucket's list. Links are an agent's index plus one, and the
// first timer's previous is minus the bucket.
type timer struct {
	alarm
	previous, next int32
}

func (w *wheel) of(agent int) alarm {
	if agent >= len(w.timers) || w.timers[agent].cause == 0 {
		return noAlarm()
	}
	return w.timers[agent].alarm
}

// set replaces an agent's alarm.
func (w *wheel) set(agent int, a alarm) {
	if w.of(agent).cause != 0 {
		w.unlink(agent)
	}
	if a.cause == 0 {
		return
	}
	bucket := int32(a.deadline) & (wheelSize - 1)
	if int64(a.deadline)-int64(w.now) >= wheelSize {
		bucket = wheelSize + int32(a.deadline>>wheelBits)&(wheelSize-1)
	}
	w.timers = grown(w.timers, agent+1)
	next := w.buckets[bucket]
	w.timers[agent] = timer{a, -bucket, next}
	if next != 0 {
		w.timers[next-1].previous = int32(agent + 1)
	}
	w.buckets[bucket] = int32(agent + 1)
	w.count++
}

func (w *wheel) unlink(agent int) {
	t := w.timers[agent]
	if t.previous > 0 {
		w.timers[t.previous-1].next = t.next
	} else {
		w.buckets[-t.previous] = t.next
	}
	if t.next != 0 {
		w.timers[t.next-1].previous = t.previous
	}
	w.timers[agent] = timer{}
	w.count--
}

// advance moves the clock, and wakes the agents whose deadlines have come.
func (w *wheel) advance(now fact.Tick, s *Scheduler) {
	if leap := int64(now) - int64(w.now); leap < 0 || leap > wheelSize {
		w.now = now
		for bucket := range w.buckets {
			w.visit(bucket, s)
		}
	}
	for w.count > 0 && w.now < now {
		w.now++
		if w.now&(wheelSize-1) == 0 {
			w.visit(wheelSize+int(w.now>>wheelBits)&(wheelSize-1), s)
		}
		w.visit(int(w.now)&(wheelSize-1), s)
	}
	w.now = now
}

// visit fires a bucket's timers that are due and files the others again.
func (w *wheel) visit(bucket int, s *Scheduler) {
	for link := w.buckets[bucket]; link != 0; {
		agent := int(link - 1)
		t := w.timers[agent]
		if t.deadline <= w.now {
			w.unlink(agent)
			s.wake(agent, t.cause)
		} else {
			w.set(agent, t.alarm)
		}
		link = t.next
	}
}

func (w *wheel) copyFrom(from *wheel) {
	w.now, w.count, w.buckets = from.now, from.count, from.buckets
	refill(&w.timers, from.timers)
}
