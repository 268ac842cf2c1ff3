package column_test

import (
	"testing"

	"tiptoe/ai/column"
)

func TestASparseColumnKeepsFarRowsApartAndRestores(t *testing.T) {
	var rows column.Sparse[int]
	*rows.Ensure(200_000) = 5
	*rows.Ensure(3) = 6
	saved := rows.Snapshot()
	rows.Zero(3)
	rows.Zero(9000)
	*rows.Ensure(67) = 7
	if got := [...]int{rows.At(3), rows.At(67), rows.At(200_000), rows.At(200_001), rows.At(-1)}; got != [...]int{0, 7, 5, 0, 0} {
		t.Errorf("got %v", got)
	}
	if saved.Restore(); rows.At(3) != 6 || rows.At(67) != 0 {
		t.Errorf("restored %d and %d", rows.At(3), rows.At(67))
	}
}

func TestSnapshotsOfALargeColumnShareNoMemory(t *testing.T) {
	var rows column.Column[int]
	var restores []func()
	for round := range 20 {
		rows.Append(20_000)
		*rows.Edit(0), *rows.Edit(rows.Len() - 1) = round, round
		restores = append(restores, rows.Snapshot().Restore)
	}
	for round, restore := range restores {
		if restore(); rows.Len() != 20_000*(round+1) || rows.At(0) != round || rows.At(rows.Len()-1) != round {
			t.Fatalf("snapshot %d has %d rows, from %d to %d", round, rows.Len(), rows.At(0), rows.At(rows.Len()-1))
		}
	}
}
