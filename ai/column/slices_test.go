package column_test

import (
	"slices"
	"testing"

	"tiptoe/ai/column"
	"tiptoe/ai/dice"
)

func TestSlicesActAsPlainSlicesDo(t *testing.T) {
	var held column.Slices[int]
	var plain [8][]int
	roll := dice.New(1)
	for n := range 5000 {
		key, other := roll.Intn(len(plain)), roll.Intn(len(plain))
		switch roll.Intn(8) {
		case 0:
			held.Set(key, held.At(other)[:len(plain[other])/2])
			plain[key] = slices.Clone(plain[other][:len(plain[other])/2])
		case 1, 2:
			if len(plain[key]) > 0 {
				at := roll.Intn(len(plain[key]))
				held.RemoveAt(key, at)
				plain[key] = slices.Delete(plain[key], at, at+1)
			}
		default:
			held.Append(key, n)
			plain[key] = append(plain[key], n)
		}
		for key, want := range plain {
			if !slices.Equal(held.At(key), want) {
				t.Fatalf("step %d: key %d holds %v, want %v", n, key, held.At(key), want)
			}
		}
	}
}
