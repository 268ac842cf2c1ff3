package contract

import (
	"slices"

	"tiptoe/ai/dice"
)

// random is the one stream that all of a level's choices come from.
type random struct{ dice.Source }

// chance is true so many times in a hundred.
func (r *random) chance(percent int) bool { return r.Intn(100) < percent }

// sign returns 1 or -1.
func (r *random) sign() int { return 2*r.Intn(2) - 1 }

// percent returns from low to high hundredths of n.
func (r *random) percent(n, low, high int) int { return n * r.Between(low, high) / 100 }

// blob returns an ellipse with an uneven edge.
func (r *random) blob(center point, rx, ry int) shape {
	var corners []point
	for angle := 0; angle < fullTurn; angle += 2 {
		scale := r.Between(84, 112)
		corners = append(corners, center.Add(polar(angle, rx*scale/100, ry*scale/100)))
	}
	return polygon(corners...)
}

func pick[T any](r *random, from []T) T { return from[r.Intn(len(from))] }

func shuffled[T any](r *random, items []T) []T {
	items = slices.Clone(items)
	for i := range items {
		j := r.Intn(i + 1)
		items[i], items[j] = items[j], items[i]
	}
	return items
}

// deck deals purposes so that each comes once before any comes again.
type deck struct {
	random    *random
	all, left []*purpose
}

func (r *random) deck(purposes ...*purpose) *deck { return &deck{random: r, all: purposes} }

func (d *deck) deal() *purpose {
	if len(d.left) == 0 {
		d.left = shuffled(d.random, d.all)
	}
	next := d.left[0]
	d.left = d.left[1:]
	return next
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// least returns the first of the items with the lowest cost. There must be one.
func least[T any](items []T, cost func(T) int) T {
	best, bestCost := items[0], cost(items[0])
	for _, item := range items[1:] {
		if c := cost(item); c < bestCost {
			best, bestCost = item, c
		}
	}
	return best
}
