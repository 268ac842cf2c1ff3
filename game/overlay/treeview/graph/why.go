package graph

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// Tone is the part that a line plays in an explanation.
type Tone uint8

// The tones. Holds, Blocks and Idle are for the parts of a condition: one that is as the
// branch needs it, one that holds the branch back, and one that was not asked or does not matter.
const (
	Verdict Tone = iota
	Detail
	Holds
	Blocks
	Idle
)

// Line is a line of an explanation.
type Line struct {
	Text  string
	Tone  Tone
	Depth int
}

// Explainer says why the nodes of a graph run or do not.
type Explainer struct {
	*Graph
	Now fact.Tick
	// Fact words a fact that a condition read, with its value. It returns "" for one that is best left out.
	Fact func(fact.Read) string

	lines []Line
}

// Explain says what a node is doing or else what holds it back, and since when.
func (e Explainer) Explain(n *Node) []Line {
	switch {
	case e.Activity.Outcome != 0:
		e.say(Verdict, "The tree has ended in %v.", e.Activity.Outcome)
	case slices.Contains(e.Activity.Due, tree.Source{Reason: tree.ReasonStart, Name: "attached"}):
		e.say(Verdict, "The tree starts in the next tick.")
	case !e.Root.Running && e.Root.gate == nil:
		e.say(Verdict, "The tree is not running.")
	case n.Running:
		e.running(n)
	default:
		branch := n
		for branch.Above != nil && !branch.Above.Running {
			branch = branch.Above
		}
		if branch != n {
			e.say(Detail, "It is under %s, which is not running:", name(branch))
		}
		e.heldBack(branch)
	}
	if n.Outcome != 0 && !n.Barred {
		e.say(Detail, "Its last run %s at %s.", [...]string{tree.Succeeded: "succeeded", tree.Failed: "failed", tree.Cancelled: "was cancelled"}[n.Outcome], e.tick(n.Ended))
	}
	return e.lines
}

func (e *Explainer) say(tone Tone, format string, args ...any) {
	e.lines = append(e.lines, Line{Text: fmt.Sprintf(format, args...), Tone: tone})
}

func name(n *Node) string { return yamldoc.Clip(n.Name()) }

// tick reads "tick 120 (1.5 s ago)".
func (e *Explainer) tick(t fact.Tick) string {
	switch seconds := float64(max(t-e.Now, e.Now-t)) / float64(fact.Second); {
	case t == fact.Never:
		return "the end of time"
	case t > e.Now:
		return fmt.Sprintf("tick %d (in %.1f s)", t, seconds)
	default:
		return fmt.Sprintf("tick %d (%.1f s ago)", t, seconds)
	}
}

// since says from when a node has been running.
func (e *Explainer) since(n *Node) string {
	if n.Runs == 0 {
		return "for as long as it has been watched"
	}
	return "since " + e.tick(n.Started)
}

func (e *Explainer) running(n *Node) {
	e.say(Verdict, "Running %s.", e.since(n))
	if n.OnTask {
		e.say(Detail, "The tree waits for its task to end.")
	}
	if n.Until != 0 {
		e.say(Detail, "The tree waits until %s.", e.tick(n.Until))
	}
	for _, c := range []*tree.Check{n.Check, n.loop} {
		if c != nil {
			e.parts(c, tree.Yes, false, 0)
		}
	}
}

// heldBack explains a node that is idle under one that runs.
func (e *Explainer) heldBack(n *Node) {
	other, isAhead := rival(n)
	closed := n.gate != nil && n.gate.Answer == tree.No
	switch {
	case n.Barred:
		e.failed(n)
		if n.gate != nil {
			e.say(Detail, "It is tried again once its condition has been false, or when the select starts afresh.")
		} else {
			e.say(Detail, "It is tried again when the select starts afresh.")
		}
	case isAhead:
		e.behind(n, other)
	case closed:
		e.closed(n)
	case other != nil && other.Holding && n.Above.Composite == "select":
		e.say(Verdict, "It is next, but %s must finish first. That has run %s.", name(other), e.since(other))
	case n.Outcome == tree.Failed:
		e.failed(n)
	case n.Outcome == tree.Succeeded:
		e.say(Verdict, "It has had its turn.")
	case other != nil:
		e.say(Verdict, "It was passed over, and %s has run %s.", name(other), e.since(other))
	default:
		e.say(Verdict, "Nothing has started it.")
	}
}

// rival returns the sibling that runs in place of a node, if any, and whether that goes first.
func rival(n *Node) (other *Node, isAhead bool) {
	if n.Above == nil || slices.Contains([]string{"all", "any", "race"}, n.Above.Composite) {
		return nil, false
	}
	siblings := n.Above.Below
	at := slices.IndexFunc(siblings, func(s *Node) bool { return s.Running })
	if at < 0 {
		return nil, false
	}
	return siblings[at], at < slices.Index(siblings, n) && n.Above.Composite != "scored" && n.Above.Composite != "random"
}

func (e *Explainer) behind(n, other *Node) {
	switch n.Above.Composite {
	case "select":
		e.say(Verdict, "A higher branch, %s, has run %s.", name(other), e.since(other))
	case "fallback":
		e.say(Verdict, "It is tried only if %s fails. That has run %s.", name(other), e.since(other))
	case "":
		e.say(Verdict, "The socket holds %s, which has run %s.", other.In.Name, e.since(other))
	default:
		e.say(Verdict, "Its turn comes after %s, which has run %s.", name(other), e.since(other))
	}
	if n.gate != nil {
		e.say(Detail, "Its own condition %s.", [...]string{"is not asked meanwhile", "would not hold either", "would hold"}[n.gate.Now])
		e.present(n.gate)
	}
}

func (e *Explainer) failed(n *Node) {
	if n.Outcome != tree.Failed {
		e.say(Verdict, "It failed before it was watched.")
		return
	}
	e.say(Verdict, "It failed at %s.", e.tick(n.Ended))
	if cause := causeOfFailure(n, n.Ended); cause != n && cause.Outcome == tree.Failed && cause.Ended == n.Ended {
		e.say(Detail, "What failed was %s, on line %d.", name(cause), cause.Line)
	} else if cause != n {
		e.say(Detail, "What failed was the condition on line %d:", cause.Line)
		e.parts(cause.Check, tree.Yes, true, 0)
	}
}

// causeOfFailure returns the last and deepest node under one that failed at a tick, or whose condition did.
func causeOfFailure(n *Node, at fact.Tick) *Node {
	for _, child := range slices.Backward(n.Below) {
		if child.Outcome == tree.Failed && child.Ended == at {
			return causeOfFailure(child, at)
		}
		if c := child.Check; c != nil && c.Answer == tree.No && c.Asked == at {
			return child
		}
	}
	return n
}

func (e *Explainer) closed(n *Node) {
	var causes []string
	var latest *tree.Check
	for _, c := range culprits(n.gate) {
		if causes = append(causes, e.cause(c)); latest == nil || c.Changed && (!latest.Changed || c.Since > latest.Since) {
			latest = c
		}
	}
	e.say(Verdict, "Held back: %s.", strings.Join(causes, ", and "))
	if latest.Changed {
		e.say(Detail, "That last changed at %s.", e.tick(latest.Since))
	} else {
		e.say(Detail, "That has not changed since it was first asked, at %s.", e.tick(latest.Since))
	}
	if !n.gate.Watched {
		e.say(Detail, "It was last asked at %s.", e.tick(n.gate.Asked))
	}
	e.parts(n.gate, tree.Yes, true, 0)
}

// cause words a part of a condition that has the wrong answer.
func (e *Explainer) cause(c *tree.Check) string {
	switch {
	case c.Until != 0 && strings.HasPrefix(c.Label, "retry "):
		return "it failed, and is tried again from " + e.tick(c.Until)
	case c.Until != 0:
		return c.Label + " lasts until " + e.tick(c.Until)
	}
	return c.Label + " is " + truth(c.Answer)
}

func truth(a tree.Answer) string { return [...]string{"not asked", "false", "true"}[a] }

// asked returns the operands that went into a condition's last answer. The rest were skipped.
func asked(c *tree.Check) []tree.Check {
	decider := map[string]tree.Answer{"and": tree.No, "or": tree.Yes}[c.Operator]
	if at := slices.IndexFunc(c.Operands, func(o tree.Check) bool { return o.Answer == decider }); at >= 0 && decider != tree.Unasked {
		return c.Operands[:at+1]
	}
	return c.Operands
}

// culprits returns the parts without operands that gave a condition its answer.
func culprits(c *tree.Check) (found []*tree.Check) {
	if len(c.Operands) == 0 {
		return []*tree.Check{c}
	}
	for i, operand := range asked(c) {
		if c.Operator == "not" || operand.Answer == c.Answer {
			found = append(found, culprits(&c.Operands[i])...)
		}
	}
	return found
}

// parts lists a condition's parts with their last answers. wanted is the answer that the branch needs, and blamed says that a wrong one matters.
func (e *Explainer) parts(c *tree.Check, wanted tree.Answer, blamed bool, depth int) {
	tone := Idle
	if blamed = blamed && c.Answer != wanted; blamed {
		tone = Blocks
	} else if c.Answer == wanted {
		tone = Holds
	}
	if c.Operator == "not" {
		wanted = tree.Yes + tree.No - wanted
	}
	leaf, isPlain := plain(c)
	if isPlain {
		e.part(c.Label+": "+truth(c.Answer), leaf, tone, depth)
		return
	}
	if depth > 0 || c.Operator != "and" {
		e.lines, depth = append(e.lines, Line{heading(c) + ": " + truth(c.Answer), tone, depth}), depth+1
	}
	for i, count := 0, len(asked(c)); i < len(c.Operands); i++ {
		if i < count {
			e.parts(&c.Operands[i], wanted, blamed, depth)
		} else {
			e.lines = append(e.lines, Line{c.Operands[i].Label + ": not asked", Idle, depth})
		}
	}
}

// present lists what a condition would answer now or, if it is an "and", what its parts would.
func (e *Explainer) present(c *tree.Check) {
	if c.Operator != "and" {
		e.say([...]Tone{Idle, Blocks, Holds}[c.Now], "%s: %s", c.Label, truth(c.Now))
		return
	}
	for i := range c.Operands {
		e.present(&c.Operands[i])
	}
}

// plain returns the one part of a condition that has no operands, or is "not" before such a part.
func plain(c *tree.Check) (leaf *tree.Check, ok bool) {
	if c.Operator == "not" {
		c = &c.Operands[0]
	}
	return c, len(c.Operands) == 0
}

func heading(c *tree.Check) string {
	return map[string]string{"and": "all of", "or": "any of", "not": "not"}[c.Operator]
}

// part adds a line for a plain part, and below it what that waits on.
func (e *Explainer) part(text string, leaf *tree.Check, tone Tone, depth int) {
	e.lines = append(e.lines, Line{text, tone, depth})
	for _, read := range leaf.Reads {
		if value := e.Fact(read); value != "" && read.Name != leaf.Label { // A flag's value is its answer.
			e.lines = append(e.lines, Line{value, Detail, depth + 1})
		}
	}
	if leaf.Polled && leaf.Watched {
		e.lines = append(e.lines, Line{"polled, so the tree wakes on every tick", Detail, depth + 1})
	}
}
