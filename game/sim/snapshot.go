package sim

import (
	"fmt"

	"tiptoe/game/sim/actor"
	"tiptoe/game/sim/guard"
)

// Snapshot is a copy of a match between ticks.
type Snapshot struct {
	stage  *actor.Snapshot
	guards *guard.Snapshot
	state  state
}

// Snapshot copies the match.
func (m *Match) Snapshot() *Snapshot {
	return &Snapshot{m.Stage.Snapshot(), m.guards.Snapshot(), m.state}
}

// Restore puts back a snapshot that this match made, which stays usable.
func (m *Match) Restore(s *Snapshot) {
	m.Stage.Restore(s.stage)
	m.guards.Restore(s.guards)
	m.state = s.state
}

// Hash sums up what has happened: every task's start and end, and the present
// places and every fact. It does not depend on how the trees were scheduled.
func (m *Match) Hash() string {
	d := m.deeds
	d.Int(int(m.phase), m.takedowns)
	m.Digest(&d)
	m.guards.Digest(&d)
	m.Facts.Digest(&d)
	return fmt.Sprintf("%016x", uint64(d))
}
