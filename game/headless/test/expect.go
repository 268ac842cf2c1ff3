package test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// expectation is an expect step as it is written.
type expectation struct {
	line                                   int
	guard, starts, never, says, near, when reference
	radius                                 float32
	mood                                   *view.Mood
	phase                                  *view.Phase
	alarm                                  *bool
	atLeast, atMost                        *int
	within, throughout                     *fact.Tick
}

const usualRadius, widestRadius = 1.5, 2 * levels.MaxSide

var (
	moods  = []string{view.Calm: "calm", view.Suspicious: "suspicious", view.Searching: "searching", view.Alert: "alert"}
	phases = []string{view.Playing: "unfinished", view.Won: "won", view.Lost: "lost"}
)

const workHelp = "the name of a task, an act or a subtree"

var expectKeys = keys[expectation]{
	{"guard", "A guard's name or number, a kind, a side, or any, which is the default.", guardShape,
		func(e *expectation, v value) { e.guard = v.name(guardHelp) }},
	{"at_least", "How many of the guards it must hold for. 1 by default.", schema.Whole(0, levels.MaxGuards),
		func(e *expectation, v value) { e.atLeast = new(v.whole(0, levels.MaxGuards)) }},
	{"at_most", "How many of the guards it may hold for. The whole time is then run.", schema.Whole(0, levels.MaxGuards),
		func(e *expectation, v value) { e.atMost = new(v.whole(0, levels.MaxGuards)) }},
	{"starts", "A task, an act or a subtree that has started since the start of the step before.", textShape,
		func(e *expectation, v value) { e.starts = v.name(workHelp) }},
	{"never", "A task, an act or a subtree that none of the guards starts, from the start of the step before.", textShape,
		func(e *expectation, v value) { e.never = v.name(workHelp) }},
	{"says", "Part of a line that it has said since the start of the step before.", scalarShape,
		func(e *expectation, v value) { e.says = v.name("part of what the guard says") }},
	{"near", "A place that it is near.", placeShape, func(e *expectation, v value) { e.near = v.place() }},
	{"radius", "How many tiles count as near. 1.5 by default.", tilesShape(widestRadius),
		func(e *expectation, v value) { e.radius = v.tiles(widestRadius) }},
	{"when", "A condition in the words of its tree file.", scalarShape,
		func(e *expectation, v value) { e.when = v.name("a condition, such as laps == 3") }},
	{"mood", "What it makes of things, as its icon shows.", schema.Enum(moods...),
		func(e *expectation, v value) { e.mood = new(view.Mood(v.choice(moods...))) }},
	{"outcome", "How the run stands.", schema.Enum(phases...), func(e *expectation, v value) { e.phase = new(view.Phase(v.choice(phases...))) }},
	{"alarm", "Whether the alarm is ringing.", flagShape, func(e *expectation, v value) { e.alarm = new(v.flag()) }},
	{"within", "It must hold at some moment of this time.", timeShape, func(e *expectation, v value) { e.within = new(v.span()) }},
	{"for", "It must hold all through this time.", timeShape, func(e *expectation, v value) { e.throughout = new(v.span()) }},
}

func readExpect(s *step, v value) {
	if v.Kind != yamldoc.Map {
		v.needs("keys in braces, such as {guard: 0, starts: investigate, within: 3s}")
		return
	}
	e, before := &expectation{line: v.line, guard: reference{line: v.line, name: anyGuard}}, len(v.found)
	if expectKeys.read(e, v, "key"); len(v.found) == before {
		e.checkTogether(v)
	}
	s.bind = func(b *binder) action { return b.watch(e).await }
}

// countsDeeds and countsStates report whether the guards are counted by what they have done, or by how they are.
func (e *expectation) countsDeeds() bool  { return e.starts.given() || e.says.given() }
func (e *expectation) countsStates() bool { return e.near.given() || e.when.given() || e.mood != nil }
func (e *expectation) counts() bool       { return e.countsDeeds() || e.countsStates() }
func (e *expectation) aboutRun() bool     { return e.phase != nil || e.alarm != nil }

// least is how many guards it must hold for.
func (e *expectation) least() int {
	switch {
	case e.atLeast != nil:
		return *e.atLeast
	case e.atMost != nil:
		return min(1, *e.atMost)
	}
	return 1
}

// checkTogether refuses keys that contradict each other, would be ignored, or could not fail.
func (e *expectation) checkTogether(v value) {
	switch awaits := e.counts() || e.aboutRun(); {
	case !awaits && !e.never.given():
		v.fail(e.line, "this expects nothing", "add starts, never, says, near, when, mood, outcome or alarm")
	case e.within != nil && e.throughout != nil:
		v.fail(e.line, `this has both "within" and "for"`, "make it two steps")
	case !awaits && e.within != nil:
		v.fail(e.line, `"never" with "within" would hold at once`, `write "for"`)
	case e.radius != 0 && !e.near.given():
		v.fail(e.line, `"radius" means nothing without "near"`, "add that, or remove it")
	case !e.counts() && (e.atLeast != nil || e.atMost != nil):
		v.fail(e.line, "there is nothing to count guards by", "add starts, says, near, when or mood")
	case !e.counts() && !e.never.given() && v.Get("guard") != nil:
		v.fail(e.line, "nothing is expected of the guard", `add starts, never, says, near, when or mood, or remove "guard"`)
	case e.atMost != nil && e.least() > *e.atMost:
		v.fail(e.line, fmt.Sprintf("at least %d cannot be at most %d", e.least(), *e.atMost), "change one of them")
	case e.atMost == nil && e.least() == 0:
		v.fail(e.line, `"at_least: 0" always holds`, `add "at_most"`)
	}
}
