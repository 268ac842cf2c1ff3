package column_test

import (
	"slices"
	"testing"

	"tiptoe/ai/column"
)

func TestEveryKindOfWriteIsUndoneAndRedoneBySnapshots(t *testing.T) {
	for name, write := range map[string]func(*column.Column[int]){
		"Edit":      func(c *column.Column[int]) { *c.Edit(0) = 1 },
		"EditRange": func(c *column.Column[int]) { c.EditRange(1, 2)[1] = 1 },
		"Ensure":    func(c *column.Column[int]) { *c.Ensure(9) = 1 },
		"Grow":      func(c *column.Column[int]) { c.Grow(4) },
		"Append":    func(c *column.Column[int]) { c.Append(2) },
		"Zero":      func(c *column.Column[int]) { c.Zero(2) },
		"Clear":     (*column.Column[int]).Clear,
	} {
		var c column.Column[int]
		*c.Ensure(2) = 7
		before := c.Snapshot()
		if c.Snapshot() != before || !c.Matches(before) {
			t.Fatal("an unchanged column was copied again")
		}
		write(&c)
		written, after := slices.Clone(c.Rows()), c.Snapshot()
		if before.Restore(); !slices.Equal(c.Rows(), []int{0, 0, 7}) {
			t.Errorf("%s: undone to %v", name, c.Rows())
		}
		if after.Restore(); !slices.Equal(c.Rows(), written) || c.Matches(before) {
			t.Errorf("%s: redone to %v, want %v", name, c.Rows(), written)
		}
	}
}

func TestRowsThatComeBackAfterAClearAreZero(t *testing.T) {
	var c column.Column[int]
	*c.Ensure(1) = 7
	c.Clear()
	if c.Append(2); c.At(1) != 0 || c.At(2) != 0 || c.Len() != 2 {
		t.Errorf("rows %v", c.Rows())
	}
}
