package solve

import (
	"cmp"
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/game/sim"
)

// A rank says how soon something is tried, least first. Its unit is one failed errand.
const (
	// goalCredit is what a goal met is worth, and so how many failures it takes to go back before it.
	goalCredit = 25
	// stepCredit is for getting nearer one: a key that is needed, or a way past a guard.
	stepCredit = 10
	// strideCredit is for a leg of the way to a goal that is far off.
	strideCredit = 15
	// repeatRank is added each time that the same thing has been tried elsewhere.
	repeatRank = 1.5
	// Takedowns wait until so many errands in a row have got no further.
	stalledAfter = 150
)

// situation is a state of the match in which the player has not been seen. Workers read only what never changes.
type situation struct {
	parent *situation
	// inputs lead here from the parent, with tools.
	inputs []sim.Controls
	tools  []Tool
	now    fact.Tick
	at     geom.Cell
	// progress counts the goals met, and hints the hints followed.
	progress float32
	hints    int
	harmed   bool
	// toward is the far goal that it is on the way to, if any, and strides how many legs of that way are behind it.
	toward  *errand
	strides int
	// midway is set if the errand that led here is not finished.
	midway bool
	// block, after a tool, is the failure that called for it.
	block *block
	// stage counts the steps forward, and chain the tools used since the last one. story sums both up.
	stage, chain int
	story        string
	won          bool
	// rating is that of a win.
	rating string

	// rank is the sum of the choices that led here, and misses how much has failed from here on. total adds its forebears' misses to both.
	rank, misses, total float32
	tried               map[errand]bool
	surveyed            bool
}

// choice is an errand that could be run from a situation.
type choice struct {
	from   *situation
	errand errand
	rank   float32
	// credit is what it earns besides any goal that it meets.
	credit float32
	// block, if it is a tool, is the failure that it answers.
	block  *block
	isHint bool
	harms  bool

	// The frontier's own: the number of its story, and what it has added to the rank.
	storyNumber int
	delay       float32
}

// block is an errand that could not be run.
type block struct {
	errand errand
	// closest is how near to it, in tiles, the player has been able to rest since the last step forward.
	closest float32
	reach   plan.Reach
}

// story sums up a choice along with the tools before it, so that it is known again in another situation.
func (c *choice) story() string {
	e := c.errand
	e.after = min(e.after, 1)
	if e.follows() {
		e.at = e.aim
	}
	return fmt.Sprint(c.from.story, e.action, e.at, e.guard, e.aim, e.after, e.bold)
}

// outcome is what came of a choice. It depends on nothing else, so that any worker may find it at any time.
type outcome struct {
	// reached is nil if the errand failed, and stopped then says why.
	reached *situation
	stopped string
	// left is how many tiles short of its goal a failed errand was stopped.
	left float32
	// next is what could be tried from the new situation or, after a failure, from the old one.
	next []*choice
	// reach is where a careful search that failed got to.
	reach plan.Reach
	work  int
}

// frontier holds the choices that are still open, and decides which is next.
type frontier struct {
	options    *Options
	situations []*situation
	open       []*choice
	// stories numbers each story of a choice, and repeats counts how often it has come to nothing.
	stories map[string]int
	repeats []float32

	furthest, won *situation
	// stopped is the failure that came nearest its goal from as far as the furthest, and left how near.
	stopped                 string
	left                    float32
	spent, errands, stalled int
}

func newFrontier(opening outcome, options *Options) *frontier {
	f := &frontier{options: options, furthest: opening.reached, situations: []*situation{opening.reached}, stories: map[string]int{}}
	f.offer(opening.next)
	return f
}

func (f *frontier) offer(choices []*choice) {
	for _, c := range choices {
		if c.from.tried == nil {
			c.from.tried = map[errand]bool{}
		}
		if c.from.tried[c.errand] || c.harms && f.options.GhostOnly {
			continue
		}
		story := c.story()
		if _, known := f.stories[story]; !known {
			f.stories[story], f.repeats = len(f.repeats), append(f.repeats, 0)
		}
		c.from.tried[c.errand], c.storyNumber, f.open = true, f.stories[story], append(f.open, c)
	}
}

// best returns up to count of the open choices, in the order that they would be tried if all failed without suggesting more.
func (f *frontier) best(count int) []*choice {
	const heldBack = 1e6
	for _, s := range f.situations {
		if s.total = s.misses; s.parent != nil {
			s.total += s.parent.total
		}
	}
	desperate := f.stalled >= stalledAfter || f.spent > f.options.Budget/2
	type ranked struct {
		*choice
		rank float32
	}
	top := make([]ranked, 0, count+1)
	for _, c := range f.open {
		rank := c.from.rank + c.from.total + c.rank + c.delay + f.repeats[c.storyNumber]
		if c.harms && !desperate && !c.from.harmed {
			rank += heldBack
		}
		at := len(top)
		for at > 0 && rank < top[at-1].rank {
			at--
		}
		if at < count {
			top = slices.Insert(top, at, ranked{c, rank})
			top = top[:min(len(top), count)]
		}
	}
	choices := make([]*choice, len(top))
	for i := range top {
		choices[i] = top[i].choice
	}
	return choices
}

// accept takes in what came of a choice.
func (f *frontier) accept(c *choice, done outcome) {
	f.open = slices.DeleteFunc(f.open, func(other *choice) bool { return other == c })
	f.spent, f.errands, f.stalled = f.spent+done.work, f.errands+1, f.stalled+1
	if done.reached == nil || c.block != nil {
		f.repeats[c.storyNumber] += repeatRank
	}
	f.offer(done.next)
	s := done.reached
	if s == nil {
		f.miss(c.from)
		f.putOff(c.from, done.reach)
		if c.block == nil && c.from.isAsFarAs(f.furthest) && (f.stopped == "" || done.left < f.left-1) {
			f.stopped, f.left = done.stopped, done.left
		}
		return
	}
	s.rank = c.from.rank + max(c.rank, 0) - geom.Mul(goalCredit, s.progress-c.from.progress)
	if s.strides > c.from.strides {
		s.rank -= strideCredit
	} else if !s.midway {
		s.rank -= c.credit
	}
	f.situations = append(f.situations, s)
	if !f.furthest.isAsFarAs(s) {
		f.furthest, f.stopped, f.stalled = s, "", 0
	}
	if s.won {
		f.won = s
	}
}

// putOff delays the choices of a situation that lie beyond what a search from it could reach.
func (f *frontier) putOff(from *situation, reach plan.Reach) {
	const delay = 5
	if reach.IsEmpty() || from.surveyed {
		return
	}
	from.surveyed = true
	for _, c := range f.open {
		if c.from == from && c.block == nil && !c.errand.bold && !c.errand.follows() && !reach.Touches(c.errand.at) {
			c.delay = delay
		}
	}
}

// hasReached reports whether a failed search on the way to a situation got to a cell.
func (s *situation) hasReached(cell geom.Cell) bool {
	for ; s != nil; s = s.parent {
		if s.block != nil && s.block.reach.Has(cell) {
			return true
		}
	}
	return false
}

func (s *situation) isAsFarAs(other *situation) bool {
	return cmp.Or(cmp.Compare(s.hints, other.hints), cmp.Compare(s.progress, other.progress), cmp.Compare(s.strides, other.strides)) >= 0
}

// miss counts a failure against a situation, and less and less against the steps forward that led to it.
func (f *frontier) miss(s *situation) {
	if s.chain > 0 {
		s.misses += 0.25
	}
	for weight := float32(1); s != nil; s = s.parent {
		if s.chain == 0 {
			s.misses, weight = s.misses+weight, weight/4
		}
	}
}

// result sums the search up. ending says why it stopped, if that was not for a win.
func (f *frontier) result(ending string) Result {
	last := cmp.Or(f.won, f.furthest)
	r := Result{Solved: last.won, Rating: last.rating, Ticks: last.now, Errands: f.errands, Work: f.spent}
	for _, s := range last.path() {
		r.Inputs, r.Tools = append(r.Inputs, s.inputs...), append(r.Tools, s.tools...)
	}
	if !r.Solved {
		r.Reason = f.reason(ending)
	}
	return r
}

func (f *frontier) reason(ending string) string {
	got := "It met no goal"
	if met := int(f.furthest.progress); met > 0 {
		got = fmt.Sprintf("Its best run met %s in %s", plural(met, "goal"), clock(f.furthest.now))
	}
	if f.furthest.strides > 0 {
		got += fmt.Sprint(", and got as far as ", f.furthest.at)
	}
	if hints := len(f.options.Hints); f.furthest.hints < hints {
		got += fmt.Sprintf(", and followed %d of %s", f.furthest.hints, plural(hints, "hint"))
	}
	if f.stopped != "" {
		got += ". " + f.stopped
	}
	return fmt.Sprintf("%s. %s after %s. There may still be a way.", got, ending, plural(f.errands, "errand"))
}

// path lists the situations from the start to this one.
func (s *situation) path() (path []*situation) {
	for ; s != nil; s = s.parent {
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}
