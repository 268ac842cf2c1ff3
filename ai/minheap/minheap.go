// Package minheap is the queue of a best-first search. It is written out
// because container/heap would allocate for every push.
package minheap

// Heap holds nodes with the least key first. The zero value is empty.
type Heap []Item

// Item is a node of a search under its key.
type Item struct {
	Key  int64
	Node int32
}

// Push adds a node.
func (q *Heap) Push(key int64, node int32) {
	*q = append(*q, Item{})
	q.raise(len(*q)-1, Item{key, node})
}

func (q Heap) raise(hole int, item Item) {
	for hole > 0 && q[(hole-1)>>1].Key > item.Key {
		q[hole] = q[(hole-1)>>1]
		hole = (hole - 1) >> 1
	}
	q[hole] = item
}

// Pop removes the first item, of which there must be one.
func (q *Heap) Pop() Item {
	heap := *q
	top, last := heap[0], len(heap)-1
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		// The sign bit picks the lesser child without a branch to mispredict.
		child += int(uint64(heap[child+1].Key-heap[child].Key) >> 63)
		heap[hole] = heap[child]
		hole = child
	}
	heap.raise(hole, heap[last])
	*q = heap[:last]
	return top
}
