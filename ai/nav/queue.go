package nav

// queue is first in, first out.
type queue struct {
	agents []int32
	head   int
}

func (q *queue) empty() bool { return q.head == len(q.agents) }
func (q *queue) front() int  { return int(q.agents[q.head]) }
func (q *queue) push(i int)  { q.agents = append(q.agents, int32(i)) }

func (q *queue) pop() {
	if q.head++; 2*q.head >= len(q.agents) {
		q.agents, q.head = q.agents[:copy(q.agents, q.agents[q.head:])], 0
	}
}
