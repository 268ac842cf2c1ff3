package fact

// Reader is what a watched condition reads facts through. It is good only for
// the call that it was handed to.
type Reader struct {
	agent   ID
	readLog *readLog // nil if what is read does not matter
}

// readLog collects what a reader reads. Watches on the first 64 facts gather
// here, at a fixed address, because that is much quicker than writing to the
// agent's row on every read.
type readLog struct {
	first uint64
	read  bool
	poll  func(name string)
}

// Peeking returns a reader for a living agent that watches nothing, so that game
// code can use what was written for a condition.
func Peeking(agent ID) Reader { return Reader{agent: agent} }

// Agent is the agent on whose behalf the facts are read.
func (r Reader) Agent() ID { return r.agent }

// Poll says that the condition used something that changes without a write to a
// fact, such as where a thing is. It is then asked again in the next tick.
func (r Reader) Poll(name string) {
	if r.readLog != nil && r.readLog.poll != nil {
		r.readLog.read = true
		r.readLog.poll(name)
	}
}

// NoSource says that the condition need not be polled if it reads no fact,
// because its answer then never changes.
func (r Reader) NoSource() {
	if r.readLog != nil {
		r.readLog.read = true
	}
}
