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

func TestListsKeepTheirOrderAndReuseTheirLinks(t *testing.T) {
	var lists column.Lists[int]
	is := func(want int) func(int) bool { return func(value int) bool { return value == want } }
	for value := range 8 {
		lists.Push(value%2, value)
	}
	saved := lists.Snapshot()
	lists.Remove(0, is(4))
	lists.Remove(5, is(4))
	if front, _ := lists.Pop(0); front != 6 || !slices.Equal(slices.Collect(lists.All(0)), []int{2, 0}) {
		t.Errorf("popped %d, and left %v", front, slices.Collect(lists.All(0)))
	}
	churn := func() {
		for range 1000 {
			lists.Push(1, 0)
			lists.Pop(1)
		}
	}
	if allocations := testing.AllocsPerRun(1, churn); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	if saved.Restore(); !slices.Equal(slices.Collect(lists.All(0)), []int{6, 4, 2, 0}) {
		t.Errorf("restored to %v", slices.Collect(lists.All(0)))
	}
}
