package sim

import "fmt"

const opSetFact = "set_fact"

// SetFact gives a guard's fact, or a shared one, a value written as in a tree file.
// The fact is one that the guard's tree files declare, or else a flag of the game's.
func SetFact(number int, name, value string) Command {
	return Command{Op: opSetFact, Number: number, Fact: name, Value: value}
}

func (s *sandbox) setFact(c Command) ([]Command, error) {
	id, found := s.guards.ByNumber(c.Number)
	if !found {
		return nil, fmt.Errorf("there is no guard %d", c.Number)
	}
	spec, _ := s.guards.Spec(c.Number)
	set, declared, err := s.guards.Library().TreeOf(&spec).Assignment(c.Fact, c.Value)
	if !declared {
		// The game's own numbers count rounds and stops, and its code relies on their bounds.
		if set, err = s.sys.Facts.Assignment(c.Fact, c.Value); err == nil && c.Value != "true" && c.Value != "false" {
			err = fmt.Errorf("only the game can set %s; choose a flag, or a fact of a tree file", c.Fact)
		}
	}
	if err == nil {
		set(id)
	}
	return nil, err
}
