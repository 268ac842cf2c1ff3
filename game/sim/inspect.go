package sim

import "tiptoe/ai/fact"

// GuardID returns the guard with a number, if there is one. It costs far less than [Match.Guard].
func (m *Match) GuardID(number int) (fact.ID, bool) { return m.guards.ByNumber(number) }
