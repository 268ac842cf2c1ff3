package treefile_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/navwords"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/query/querywords"
	"tiptoe/ai/slot"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/sense"
	"tiptoe/sense/sensewords"
)

// field is 24 tiles square, with a wall along most of column 12.
type field struct{}

func (field) Size() (width, height int)                     { return 24, 24 }
func (field) Walkable(c geom.Cell) bool                     { return c.X != 12 || c.Y > 20 }
func (field) Clear(from, to geom.Vec) bool                  { return from.X < 12 == (to.X < 12) }
func (field) Fits(p geom.Vec, radius float32) bool          { return geom.Abs(p.X-12.5) > 0.5+radius }
func (field) BlockerDistance(p geom.Vec, r float32) float32 { return min(geom.Abs(p.X-12.5), r) }

// names are a level's.
type names map[string]value.Any

func (n names) Find(name string) (value.Any, bool) {
	v, ok := n[strings.ToLower(name)]
	return v, ok
}

func (n names) Names() []string { return slices.Sorted(maps.Keys(n)) }

// town is a game with all of the toolkit, whose walkers arrive after a time.
type town struct {
	*game
	poses   *pose.Table
	queries *query.System
	slots   *slot.System
	senses  *sense.System
	nav     *nav.System
	walk    *tree.Kind[geom.Vec]
	mail    *fact.List[string]
	level   names
	now     fact.Tick
	log     []string
}

const walkTicks = 3

func newTown(adjust ...func(*treefile.Game)) *town {
	w := &town{game: newGame(), poses: &pose.Table{}, level: names{"kitchen": value.Constant(value.Place{At: geom.V(2.5, 8.5)})}}
	w.queries, w.slots = query.New(w.facts, w.poses, w.trees, query.Config{Seed: 1}), slot.New(w.facts, w.poses, w.trees)
	w.senses, w.nav = sense.New(w.facts, w.poses, sense.Config{}), nav.New(w.facts, w.poses, w.trees, route.NewGrid(field{}), nav.Config{})
	w.walk, w.mail, w.Registry = tree.NewKind[geom.Vec](w.trees, "go_to"), fact.NewList[string](w.facts, "mail"), treefile.NewRegistry()
	served := treefile.Game{
		Facts: w.facts, Trees: w.trees, Poses: w.poses, Queries: w.queries, AgentWord: "guard", Level: w.level,
		IsStock: func(file string) bool { return strings.HasPrefix(file, "stock") }, Sends: []string{"alarm"},
	}
	for _, change := range adjust {
		change(&served)
	}
	w.Serve(served)
	querywords.Add(w.Registry, querywords.World{SightMap: field{}, ClearanceMap: field{}, Occluders: field{}, Crowd: w, Kinds: map[string]func(fact.ID) bool{
		"guard": func(id fact.ID) bool { return w.trees.TreeOf(id) != nil },
	}})
	navwords.Add(w.Registry, w.nav)
	slotwords.Add(w.Registry, w.slots)
	sensewords.Add(w.Registry, w.senses)
	w.addWords()
	return w
}

// Near implements query.Crowd.
func (w *town) Near(_ geom.Vec, _ float32, dst []fact.ID) []fact.ID {
	for i := range w.facts.Len() {
		dst = append(dst, w.facts.At(i))
	}
	return dst
}

func (w *town) addWords() {
	w.Roll(func(id fact.ID) (float32, error) { return float32((id.Index()+int(w.now))%7) / 7, nil })
	w.Node("patrol", "Never ends.", tree.Task(tree.NewKind[int](w.trees, "patrol"), 0)).NeverEnds()
	slotwords.NeedsClaim(w.Node("refill", "Needs a claim.", tree.Wait(1)))
	w.Node("take_cover", "Needs a query.", tree.Wait(1)).NeedsQuery("cover")
	w.NodeWith("go_to", "Walks.", func(a treefile.Args) (tree.Node, error) {
		to := a.Place("to")
		return tree.TaskFrom(w.walk, func(id fact.ID) (geom.Vec, bool) {
			place, ok := to.Peek(id)
			return place.At, ok
		}), nil
	}, treefile.Place("to"), treefile.Number("speed").Between(0.2, 10).Or("2"))
	w.NodeWith("follow", "Waits.", func(treefile.Args) (tree.Node, error) { return tree.Wait(fact.Never), nil }, treefile.Agent("whom"))
	w.NodeWith("old_wait", "Takes no facts.", func(a treefile.Args) (tree.Node, error) { return tree.Wait(a.Duration("time")), nil }, treefile.Duration("time"))
	w.act("say", func(a treefile.Args, _ fact.ID) { w.log = append(w.log, fmt.Sprint(w.now, " ", a.Text("line"))) }, treefile.Text("line")).NeverFails()
	w.act("tell", func(a treefile.Args, id fact.ID) {
		if to, ok := a.Thing("whom").Peek(id); ok && !slices.Contains(w.mail.Peek(to), a.Word("message")) {
			w.mail.Set(to, append(w.mail.Peek(to), a.Word("message")))
		}
	}, treefile.Agent("whom"), treefile.Word("message").Sent())
	w.act("forget", func(a treefile.Args, id fact.ID) {
		w.mail.Set(id, slices.DeleteFunc(slices.Clone(w.mail.Peek(id)), func(m string) bool { return m == a.Word("message") }))
	}, treefile.Word("message"))
	w.ConditionWith("told", "It has a message.", func(a treefile.Args) (tree.Decorator, error) {
		return tree.Watch(a.Label(), func(r fact.Reader) bool { return slices.Contains(w.mail.Get(r), a.Word("message")) }), nil
	}, treefile.Word("message").Heard())
	// It reads a fact besides its place, so nothing but the place itself can have it polled.
	w.ConditionWith("east", "A place is beyond the wall.", func(a treefile.Args) (tree.Decorator, error) {
		return tree.Watch(a.Label(), func(r fact.Reader) bool {
			place, ok := a.Place("place").Get(r)
			return !slices.Contains(w.mail.Get(r), "blind") && ok && place.At.X > 12
		}), nil
	}, treefile.Place("place"))
}

func (w *town) act(name string, do func(treefile.Args, fact.ID), params ...treefile.Param) *treefile.Traits {
	return w.NodeWith(name, "An act.", func(a treefile.Args) (tree.Node, error) {
		return tree.Act(name, func(id fact.ID) (bool, error) {
			do(a, id)
			return true, nil
		}), nil
	}, params...)
}

// person makes somebody with no tree, whom the level names.
func (w *town) person(name string, x, y float32) fact.ID {
	id := w.facts.Spawn()
	w.poses.Set(id, pose.Pose{Place: geom.V(x, y), Facing: geom.V(1, 0)})
	w.level[name] = value.Agent(value.Constant(id))
	return id
}

func (w *town) mustLoad(t testing.TB, text string) treefile.Loaded {
	t.Helper()
	loaded, err := w.load(text)
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	return loaded
}

// given reads "name=text" pairs, as if from the lines of a level.
func given(pairs ...string) (all []treefile.Given) {
	for i, pair := range pairs {
		name, text, _ := strings.Cut(pair, "=")
		all = append(all, treefile.Given{Name: name, Text: text, File: "level.yaml", Line: i + 1})
	}
	return all
}

// hire gives a tree to a new agent at [4, 4].
func (w *town) hire(t testing.TB, loaded treefile.Loaded, with ...string) fact.ID {
	t.Helper()
	id := w.person("newest", 4.5, 4.5)
	assignments, err := loaded.With(given(with...))
	if err != nil || !assignments.Apply(id) {
		t.Fatalf("with %v: %v", with, err)
	}
	w.trees.Attach(id, loaded.Tree)
	return id
}

func (w *town) run(ticks int) {
	for range ticks {
		w.trees.Update(w.now)
		w.queries.Update(w.now)
		for job := range w.walk.Jobs() {
			if job.Elapsed() >= walkTicks-1 {
				w.poses.Rows[job.Agent.Index()].Place = job.Data
				job.Succeed()
			}
		}
		w.now++
	}
}

// expectLog runs a file for 200 ticks, and compares what it said and when.
func (w *town) expectLog(t *testing.T, text, want string) {
	t.Helper()
	w.hire(t, w.mustLoad(t, text))
	if w.run(200); strings.Join(w.log, ", ") != want {
		t.Errorf("%s\n got %s\nwant %s", text, strings.Join(w.log, ", "), want)
	}
}

func expectHolds(t *testing.T, loaded treefile.Loaded, id fact.ID, conditions ...string) {
	t.Helper()
	for _, text := range conditions {
		if probe, err := loaded.Condition(text, "test.yaml", 1); err != nil || !probe.Holds(id) {
			t.Errorf("%s does not hold: %v", text, err)
		}
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}
