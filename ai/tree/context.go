package tree

import "tiptoe/ai/fact"

// Context is what a custom node or decorator works through, good for one call.
//
// Each evaluation or step says afresh what could change its result: facts read
// through Reader, a WakeAt, a Poll, a child left running, or NoSource. One that
// says nothing is polled, which is slow but never stuck. One that says too
// little sleeps through what it should have noticed.
type Context struct {
	pass  *pass
	node  *node // nil for a decorator
	agent fact.ID
	name  int32
	// first and count give its own words of state.
	first, count int32
}

// Agent is whose tree this is.
func (c Context) Agent() fact.ID { return c.agent }

// Now is the current tick.
func (c Context) Now() fact.Tick { return c.pass.now }

// Reader reads facts and has the tree wake when they change.
func (c Context) Reader() fact.Reader {
	if c.pass.passAgent != c.agent {
		return fact.Peeking(c.agent)
	}
	return c.pass.watcher.Reader(c.agent)
}

// WakeAt asks for a pass at a tick, or at the next one if that has come.
func (c Context) WakeAt(deadline fact.Tick) {
	if c.declare() {
		c.pass.wakeAt(deadline, c.name)
	}
}

// Poll asks for a pass in the next tick.
func (c Context) Poll() {
	if c.declare() {
		c.pass.wakeNext(ReasonPoll, c.name)
	}
}

// NoSource says that only the start or end of its own branch can change the result.
func (c Context) NoSource() { c.declare() }

// declare records that the code said what it waits on. Outside the agent's own pass it returns false.
func (c Context) declare() bool {
	own := c.pass.passAgent == c.agent
	c.pass.declared = c.pass.declared || own
	return own
}

// Load returns one of the agent's words of state for this node or decorator.
func (c Context) Load(word int) int32 { return c.words()[word] }

// Store sets one of those words. Snapshots cover them.
func (c Context) Store(word int, value int32) { c.words()[word] = value }

func (c Context) words() []int32 { return c.pass.words.EditRange(int(c.first), int(c.count)) }

// beginCustom starts recording whether custom code declares what it waits on. It
// returns the record of the enclosing code, to be handed to endCustom.
func (p *pass) beginCustom() (outer bool) {
	outer = p.watcher.TakeRead() || p.declared
	p.declared = false
	return outer
}

// endCustom reports whether the custom code declared anything, and restores the enclosing code's record.
func (p *pass) endCustom(outer bool) bool {
	declared := p.beginCustom()
	p.declared = outer
	return declared
}
