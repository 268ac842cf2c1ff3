package tree

// memory is the state of every agent's tree, in one array.
type memory struct {
	words []int32
	free  [][]int32 // by size, the starts of unused blocks
}

// frame is one agent's copy of one tree. The zero frame is none.
type frame struct {
	program int32 // index into the scheduler's programs
	base    int32 // in words
}

// program is a tree as one scheduler knows it.
type program struct {
	tree   *Tree
	body   *node      // the root's child if the root is a Forever, and otherwise the root
	causes [][2]Cause // by label: as a timer and as a poll; zero until first needed
}

// newFrame makes a fresh copy of a tree.
func (s *Scheduler) newFrame(t *Tree) frame {
	index, known := s.programOf[t]
	if !known {
		s.mustOwn(t)
		index = int32(len(s.programs))
		s.programs = append(s.programs, program{t, t.body(), make([][2]Cause, len(t.labels))})
		s.programOf[t] = index
	}
	return frame{index, s.pass.allocate(int(t.kept+t.words)) + t.kept}
}

func (s *Scheduler) mustOwn(t *Tree) {
	if t.owner != nil && t.owner != s {
		panic("tree: " + t.name + " uses the tasks or sockets of another scheduler; build it from this one's")
	}
}

// release gives back an idle copy of a tree, with the copies in its sockets.
func (s *Scheduler) release(f frame) {
	if f.program == 0 {
		return
	}
	t, m := s.programs[f.program].tree, &s.pass.memory
	for _, socket := range t.sockets {
		s.release(m.frameAt(f.base + socket.kept))
	}
	size := t.kept + t.words
	m.free[size] = append(m.free[size], f.base-t.kept)
}

func (m *memory) frameAt(at int32) frame { return frame{m.words[at], m.words[at+1]} }

func (m *memory) allocate(size int) int32 {
	m.free = grown(m.free, size+1)
	start, ok := pop(&m.free[size])
	if !ok {
		start = int32(len(m.words))
		m.words = grown(m.words, len(m.words)+size)
	}
	clear(m.words[start:][:size])
	return start
}

func (m *memory) copyFrom(from *memory) {
	refill(&m.words, from.words)
	m.free = grown(m.free, len(from.free))
	for size := range m.free {
		m.free[size] = m.free[size][:0]
	}
	for size, starts := range from.free {
		refill(&m.free[size], starts)
	}
}
