package route

// minHeap is a binary heap of nodes with the least key first. It is written out
// because container/heap would allocate for every push.
type minHeap []heapItem

type heapItem struct {
	key  int64
	node int32
}

// noNode is the index of no node.
const noNode = -1

func (q *minHeap) push(key int64, node int32) {
	*q = append(*q, heapItem{})
	q.raise(len(*q)-1, heapItem{key, node})
}

func (q minHeap) raise(hole int, item heapItem) {
	for hole > 0 && q[(hole-1)>>1].key > item.key {
		q[hole] = q[(hole-1)>>1]
		hole = (hole - 1) >> 1
	}
	q[hole] = item
}

func (q *minHeap) pop() heapItem {
	heap := *q
	top, last := heap[0], len(heap)-1
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		// The sign bit picks the lesser child without a branch to mispredict.
		child += int(uint64(heap[child+1].key-heap[child].key) >> 63)
		heap[hole] = heap[child]
		hole = child
	}
	heap.raise(hole, heap[last])
	*q = heap[:last]
	return top
}

// priority orders an A* queue: by whole estimate, then nearest the goal first.
func priority(behind, ahead cost) int64 { return (behind+ahead)<<16 | min(ahead>>18, 1<<16-1) }
