package tree

import "tiptoe/ai/column"

// memory is the state of every agent's tree, in one array.
type memory struct {
	words column.Column[int32]
	free  column.Lists[int32] // by size, where unused blocks start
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
	return frame{index, s.pass.allocate(int(t.persistent+t.words)) + t.persistent}
}

// Reserve makes room for so many more copies of a tree. It only saves time and memory when a crowd is about to be attached.
func (s *Scheduler) Reserve(t *Tree, copies int) {
	s.pass.words.Reserve(s.pass.words.Len() + copies*int(t.persistent+t.words))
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
		s.release(m.frameAt(f.base + socket.persistent))
	}
	m.free.Push(int(t.persistent+t.words), f.base-t.persistent)
}

func (m *memory) load(at int32) int32 { return m.words.Rows()[at] }

func (m *memory) store(at, value int32) { *m.words.Edit(int(at)) = value }

func (m *memory) frameAt(at int32) frame { return frame{m.load(at), m.load(at + 1)} }

func (m *memory) allocate(size int) int32 {
	start, ok := m.free.Pop(size)
	if !ok {
		start = int32(m.words.Len())
		m.words.Grow(int(start) + size)
	}
	clear(m.words.EditRange(int(start), size))
	return start
}
