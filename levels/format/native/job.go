package native

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// furthestTail bounds a tail's "within", in tiles.
const furthestTail = 32

var goalKeys = newTable([]key[spec.Goal]{
	{"kind", schema.Words(spec.GoalKinds).Help("What is to be done."), nil},
	{"target", schema.Text().Help("The name of the loot to steal, the spot to plant at, or the guard to free or tail."),
		single(func(g *spec.Goal, v build.Value) { g.Target = v.AsName() })},
	{"text", schema.Text().Help("What the player is told to do."), single(func(g *spec.Goal, v build.Value) { g.Text = v.AsText() })},
	{"then", schema.Flag().Help("Whether this goal, and those after it, wait for all before it."),
		single(func(g *spec.Goal, v build.Value) { g.Then = v.Flag() })},
	{"for", build.TimeShape.Help("For how much of its walking a guard must be tailed. 20s by default."),
		single(func(g *spec.Goal, v build.Value) { g.For = max(v.Wait(), 1) })},
	{"within", schema.Number(1, furthestTail).Help("How many tiles behind a tail may be. 6 by default."),
		single(func(g *spec.Goal, v build.Value) { g.Within = v.Number(1, furthestTail) })},
})

// jobKeys are keys of a level, which a Tiled map has in one property.
var jobKeys = newTable([]key[spec.Level]{
	{"briefing", schema.Text().Help("What the player reads before the job."),
		single(func(l *spec.Level, v build.Value) { l.Job.Briefing = strings.TrimSpace(v.AsText()) })},
	{"debrief", schema.Text().Help("What the player reads after a win."),
		single(func(l *spec.Level, v build.Value) { l.Job.Debrief = strings.TrimSpace(v.AsText()) })},
	{"par", build.TimeShape.Help("A good time for a win."), single(func(l *spec.Level, v build.Value) { l.Job.Par = v.Wait() })},
	{"challenges", schema.List(schema.Words(spec.Challenges)).Help("Up to three ways of winning that earn a mark."),
		func(r reader, _ *spec.Level, key string, n *yamldoc.Node) { r.each(n, key, r.challenge) }},
	{"goals", schema.List(goalKeys.shape().Requiring("kind")).Help("What must be done before the exit opens, besides taking the loot."),
		func(r reader, _ *spec.Level, key string, n *yamldoc.Node) { r.each(n, key, r.goal) }},
})

// ReadJob reads a job's keys from a value that holds them as YAML.
func ReadJob(b *build.Builder, v build.Value) {
	r := reader{Builder: b}
	if n := r.parseAt(v.Line, v.Text); n != nil {
		jobKeys.read(r, b.Level, v.Key, n)
	}
}

// wordOf reads one of some words, in any spelling, and returns "" after a mistake.
func wordOf[Word ~string](v build.Value, sort string, words []Word) Word {
	known := make([]string, len(words))
	for i, word := range words {
		if known[i] = string(word); build.Squash(v.Text) == build.Squash(known[i]) {
			return word
		}
	}
	v.OneOf(sort, "", known)
	return ""
}

func (r reader) challenge(n *yamldoc.Node) {
	job := &r.Level.Job
	switch c := wordOf(r.value("challenge", n), "challenge", spec.Challenges); {
	case c == "" || slices.Contains(job.Challenges, c):
	case len(job.Challenges) == spec.MaxChallenges:
		r.Log.Fail(n.Line, fmt.Sprintf("there are more challenges than the limit of %d", spec.MaxChallenges), "remove "+string(c))
	default:
		job.Challenges = append(job.Challenges, c)
	}
}

func (r reader) goal(n *yamldoc.Node) {
	job, kind := &r.Level.Job, r.optional(n, "kind")
	if kind == nil {
		r.Log.Fail(n.Line, `a goal needs a "kind"`, "write it like {kind: steal, target: Moon Opal}")
		return
	}
	goal := spec.NewGoal(wordOf(*kind, "kind of goal", spec.GoalKinds), "")
	switch goalKeys.read(r, &goal, "a goal", n); {
	case goal.Kind == "":
	case goal.Kind != spec.Tail && (goal.For != 0 || goal.Within != 0):
		r.Log.Fail(n.Line, `only a tail has "for" and "within"`, "remove them")
	case goal.Kind == spec.GetOut && goal.Target != "":
		r.Log.Fail(n.Line, "get_out has no target, since any exit will do", "remove it")
	case goal.Kind != spec.GetOut && goal.Target == "":
		r.Log.Fail(n.Line, fmt.Sprintf("the goal does not say what to %s", goal.Kind), `add "target" with the name of the loot, the spot or the guard`)
	case len(job.Goals) > 0 && job.Goals[len(job.Goals)-1].Kind == spec.GetOut:
		r.Log.Fail(n.Line, "this goal comes after get_out, which ends the job", "make get_out the last")
	case len(job.Goals) == spec.MaxGoals:
		r.Log.Fail(n.Line, fmt.Sprintf("there are more goals than the limit of %d", spec.MaxGoals), "give several pieces of loot one name, and steal that")
	default:
		job.Goals = append(job.Goals, goal)
	}
}

func appendJob(out []byte, job spec.Job) []byte {
	if job.Briefing != "" {
		out = fmt.Appendf(out, "briefing: %s\n", quote(job.Briefing))
	}
	if job.Debrief != "" {
		out = fmt.Appendf(out, "debrief: %s\n", quote(job.Debrief))
	}
	if job.Par != 0 {
		out = fmt.Appendf(out, "par: %s\n", minutes(job.Par))
	}
	if len(job.Challenges) > 0 {
		out = append(out, "challenges:\n"...)
	}
	for _, c := range job.Challenges {
		out = fmt.Appendf(out, "  - %s\n", c)
	}
	if len(job.Goals) > 0 {
		out = append(out, "goals:\n"...)
	}
	for _, g := range job.Goals {
		out = fmt.Appendf(out, "  - {%s}\n", goalFields(g))
	}
	return out
}

func goalFields(g spec.Goal) string {
	fields := "kind: " + string(g.Kind)
	if g.Target != "" {
		fields += ", target: " + quote(g.Target)
	}
	if g.Text != "" {
		fields += ", text: " + quote(g.Text)
	}
	if g.Then {
		fields += ", then: true"
	}
	if g.Kind == spec.Tail {
		fields += fmt.Sprintf(", for: %s, within: %v", seconds(g.For), g.Within)
	}
	return fields
}
