package fifo_test

import (
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/internal/fifo"
)

func TestEntriesKeepTheirOrderAndNumbersAcrossSnapshots(t *testing.T) {
	var q fifo.Queue[int]
	pushed, popped, random := 0, 0, dice.New(1)
	for range 2000 {
		saved := q.Snapshot()
		q.Push(-1)
		q.Pop()
		saved.Restore()
		if q.Len() > 0 && random.Intn(2) == 0 {
			if popped++; q.Pop() != popped || q.Find(popped) != nil {
				t.Fatalf("entry %d left out of turn", popped)
			}
		} else if pushed++; q.Push(pushed) != pushed || *q.Find(popped + 1) != q.Front() {
			t.Fatalf("entry %d got another number", pushed)
		}
	}
}
