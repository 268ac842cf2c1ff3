package query

import (
	"math"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Item is something a query can pick: a point, or a thing and where it is.
type Item struct {
	Thing fact.ID // Zero for a point.
	Place geom.Vec
}

// String formats the item for a debugger.
func (it Item) String() string {
	if it.Thing.IsZero() {
		return it.Place.String()
	}
	return it.Thing.String() + " at " + it.Place.String()
}

// Anchor names the places that a generator works around or a test measures
// from. Anchors are told apart with ==, so implement it on a pointer or another
// comparable type, or use [NewAnchor].
type Anchor interface {
	Name() string
	// Resolve appends the places, of which there may be none.
	Resolve(c *Context, dst []Item) []Item
}

// Generator proposes items.
type Generator interface {
	Name() string
	// Generate appends the items.
	Generate(c *Context, dst []Item) []Item
}

// Test gives each item a number, for a filter or a score to judge.
type Test interface {
	Name() string
	Cost() Cost
	// Answer appends one number or [NoAnswer] for each item, and leaves items
	// as they are. Any other count voids every answer.
	Answer(c *Context, items []Item, dst []float32) []float32
}

// Cost is the work that a test is charged for each item. Cheap filters run first.
type Cost int

// The costs. A unit of work is roughly ten nanoseconds.
const (
	Low    Cost = 1  // Arithmetic.
	Medium Cost = 4  // A ray, or a look at the tiles around.
	High   Cost = 16 // A search.
)

// NoAnswer is what a test says of an item that it cannot judge. It is NaN.
func NoAnswer() float32 { return float32(math.NaN()) }

// Answered reports whether a test's value is a number.
func Answered(value float32) bool { return !math.IsNaN(float64(value)) }

// YesNo is the answer of a test that asks a question: 1 or 0.
func YesNo(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

// NewAnchor returns an anchor whose places a function appends.
func NewAnchor(name string, resolve func(c *Context, dst []Item) []Item) Anchor {
	return &itemFunc{name, resolve}
}

// NewGenerator returns a generator whose items a function appends.
func NewGenerator(name string, generate func(c *Context, dst []Item) []Item) Generator {
	return &itemFunc{name, generate}
}

type itemFunc struct {
	name string
	list func(*Context, []Item) []Item
}

func (l *itemFunc) Name() string                           { return l.name }
func (l *itemFunc) Resolve(c *Context, dst []Item) []Item  { return l.list(c, dst) }
func (l *itemFunc) Generate(c *Context, dst []Item) []Item { return l.list(c, dst) }

// NewTest returns a test that answers for one item at a time.
func NewTest(name string, cost Cost, answer func(c *Context, item Item) float32) Test {
	return &batchTest{name, cost, func(c *Context, items []Item, dst []float32) []float32 {
		for _, item := range items {
			dst = append(dst, answer(c, item))
		}
		return dst
	}}
}

// NewBatchTest returns a test that answers for all items at once, as
// [Test.Answer] does. Its cost is [High], unless [WithCost] says otherwise.
func NewBatchTest(name string, answer func(c *Context, items []Item, dst []float32) []float32) Test {
	return &batchTest{name, High, answer}
}

// WithCost returns a test with another cost.
func WithCost(cost Cost, test Test) Test { return &batchTest{test.Name(), cost, test.Answer} }

type batchTest struct {
	name   string
	cost   Cost
	answer func(*Context, []Item, []float32) []float32
}

func (t *batchTest) Name() string { return t.name }
func (t *batchTest) Cost() Cost   { return t.cost }

func (t *batchTest) Answer(c *Context, items []Item, dst []float32) []float32 {
	return t.answer(c, items, dst)
}

// Judged returns a test that says yes or no to each answer of another, at the
// same cost. An item with no answer still has none.
func Judged(name string, test Test, passes func(agent fact.ID, answer float32) bool) Test {
	return &batchTest{name, test.Cost(), func(c *Context, items []Item, dst []float32) []float32 {
		first := len(dst)
		dst = test.Answer(c, items, dst)
		for i := first; i < len(dst); i++ {
			if Answered(dst[i]) {
				dst[i] = YesNo(passes(c.Agent, dst[i]))
			}
		}
		return dst
	}}
}
