package treefile_test

import (
	"fmt"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
)

const runner = `include: stock
facts:
  laps: 0
  boss: {type: guard}
  desk: {type: place}
  closed: {value: false, shared: true}
queries:
  nook:
    from: ring(self, 4, 6)
    require: [reachable]
    prefer: [far_from(desk)]
subtrees:
  visit(where, time): [go_to(where), wait(time)]
  duty:
    select:
      - when: told(hide)
        do: [query(nook), go_to(nook), forget(hide)]
      - when: laps < 3 and not closed
        sequence:
          - visit(kitchen, 2s)
          - visit(desk, 1s)
          - add(laps, 1)
          - tell(boss, done)
      - follow(boss)
`

func TestARunnerDoesItsLapsAndHidesWhenTold(t *testing.T) {
	w := newTown()
	w.files["stock"] = "subtrees: {duty: patrol}\ntree: {forever: duty}"
	porter := w.person("porter", 2.5, 2.5)
	loaded := w.mustLoad(t, runner)
	id := w.hire(t, loaded, "boss=Porter", "desk=[9, 2]")
	w.run(1000)
	expectHolds(t, loaded, id, "laps == 3", "boss == Porter", "desk == [9, 2]", "distance(desk) == 0")
	if passes := w.trees.Stats().Passes; !slices.Equal(w.mail.Peek(porter), []string{"done"}) || passes > 20 {
		t.Errorf("the porter has %v after %d passes", w.mail.Peek(porter), passes)
	}
	w.mail.Set(id, []string{"hide"})
	w.run(10)
	expectHolds(t, loaded, id, "not told(hide)", "distance(desk) > 5.9", "distance(nook) == 0")
	if got := fmt.Sprint(loaded.Names); got != "{[go_to query nook] [add forget tell] [duty visit]}" {
		t.Errorf("the names are %s", got)
	}
}

func TestFactsAreSetComparedAndGivenAsArguments(t *testing.T) {
	for text, want := range map[string]string{
		"facts: {n: 2}\ntree: [add(n, 0.5), add(n), {repeat: n, do: [say(a), wait(1 tick)]}]":                               "0 a, 1 a, 2 a",
		"facts: {t: 1s}\ntree: [add(t, t), wait(t), say(a)]":                                                                "120 a",
		"facts: {t: 5 ticks}\ntree: {fallback: [{timeout: t, do: patrol}, say(a)]}":                                         "5 a",
		"facts: {t: 90 ticks}\ntree: {forever: {select: [{when: cooldown(t), say: a}, patrol]}}":                            "0 a, 90 a, 180 a",
		"facts: {t: {type: time}}\ntree: {fallback: [wait(t), {timeout: t, say: a}, [set(t, 1s), say(b)]]}":                 "0 b",
		"facts: {n: {type: number}}\ntree: {fallback: [{repeat: n, say: a}, add(n), [set(n, 1), say(b)]]}":                  "0 b",
		"facts: {n: 4}\ntree: [set(n, 1), clear(n), {when: n == 4, say: a}]":                                                "0 a",
		"facts: {on: true}\ntree: [{when: on, say: a}, set(on, no), {when: not on, say: b}]":                                "0 a, 0 b",
		"facts: {p: {type: place}}\ntree: [{when: not has(p)}, set(p, self), go_to: [1, 1], {when: 'p == [4, 4]', say: a}]": "3 a",
		"facts: {p: {type: place, value: kitchen}}\ntree: [go_to(p), {when: 'tile(2, 8) == p', say: a}]":                    "3 a",
		"facts: {n: 1}\ntree: {scored: [{score: 1.5, say: a}, {score: n, say: b}]}":                                         "0 a",
		"facts: {n: 2}\ntree: {scored: [{score: 1.5, say: a}, {score: n, say: b}]}":                                         "0 b",
		"facts: {n: 1, on: no}\ntree: [{state: [on, n(5)], when: n == 1 or on, say: a}, {when: n == 1 and not on, say: b}]": "0 a, 0 b",
		"facts: {n: 1}\ntree: {state: {n: 5}, do: {when: n == 5, say: a}}":                                                  "0 a",
	} {
		newTown().expectLog(t, text, want)
	}
}

func TestEveryComparisonHoldsWhenItShould(t *testing.T) {
	w := newTown()
	w.person("old tom", 1, 1)
	loaded := w.mustLoad(t, "facts: {n: 2, m: 3, t: 1s, on: no, none: {type: number}, boss: {type: guard}}\ntree: patrol")
	expectHolds(t, loaded, w.hire(t, loaded, "boss=Old Tom"),
		"n < 3", "not n < 2", "n <= 2", "not n <= 1", "n > -1", "not n > 2", "n >= 2", "not n >= 2.5", "n == 2", "n != 3", "not n != 2",
		"n<m", "1 < n", "1 < 2", "t == 60 ticks", "t < forever", "t > 0", "500ms < t", "on == false", "on != yes",
		`boss == "Old Tom"`, "boss != self", "boss.n == 2", "has(boss)", "not has(none)", "not none == 0", "not none != 0", "not n < none")
}

func TestADefaultIsNotStoredAndASetFactIsDescribed(t *testing.T) {
	w := newTown()
	loaded := w.mustLoad(t, "facts: {n: 2, t: 1s, p: [1, 1], bell: {type: number, shared: true}}\ntree: [set(t, 2s), set(p, self), set(bell, n)]")
	id := w.hire(t, loaded)
	if got := fmt.Sprint(w.facts.Describe(id), w.facts.Describe(fact.ID{}), loaded.Facts[0].Value.Text(id)); got != "[] [{bell not set}]2" {
		t.Errorf("before: %s", got)
	}
	w.run(1)
	if got := fmt.Sprint(w.facts.Describe(id), w.facts.Describe(fact.ID{})); got != "[{t 2s} {p (4.5, 4.5)}] [{bell 2}]" {
		t.Errorf("after: %s", got)
	}
}

func TestAFactKeepsItsValueThroughReloadsAndRestores(t *testing.T) {
	w := newTown()
	id := w.person("first", 1, 1)
	facts, trees, queries := w.facts.Snapshot(), w.trees.Snapshot(), w.queries.Snapshot()
	const text = "facts: {n: %v, all: {value: 0, shared: yes}}\nqueries: {q: {from: ring, lifetime: 1s}}\ntree: [add(n), add(all), query(q)]"
	attach := func(start any) treefile.Loaded {
		loaded := w.mustLoad(t, fmt.Sprintf(text, start))
		w.trees.Attach(id, loaded.Tree)
		w.run(2)
		return loaded
	}
	attach(10)
	expectHolds(t, attach(20), id, "n == 12", "all == 2", "found(q)")
	expectHolds(t, w.mustLoad(t, "facts: {n: 1s}\ntree: patrol"), id, "n == 1s")

	later := w.facts.Snapshot()
	w.facts.Restore(facts)
	w.trees.Restore(trees)
	w.queries.Restore(queries)
	loaded := attach(30)
	expectHolds(t, loaded, id, "n == 31", "all == 1", "found(q)")
	w.facts.Restore(later)
	expectHolds(t, loaded, id, "n == 12", "all == 2")
}

func TestATreeSleepsOnSharedFactsAndOnAnothersAndNoticesARemoval(t *testing.T) {
	w := newTown()
	const declared = "facts: {n: 0, open: {value: no, shared: yes}, boss: {type: guard}}\n"
	boss := w.hire(t, w.mustLoad(t, declared+"tree: [wait(1s), set(open, yes), wait(1s), add(n)]"))
	w.level["porter"] = value.Agent(value.Constant(boss))
	w.hire(t, w.mustLoad(t, declared+`subtrees:
  until(done): {while: not done, do: patrol}
tree: [until(open), say(open), until(boss.n > 0), say(counted), until(not has(boss)), say(gone)]`), "boss=porter")
	w.run(150)
	w.facts.Remove(boss)
	w.run(50)
	if got, passes := fmt.Sprint(w.log), w.trees.Stats().Passes; got != "[60 open 120 counted 150 gone]" || passes > 8 {
		t.Errorf("got %s in %d passes", got, passes)
	}
}

func TestAMovingPlaceInAConditionIsPolledAndWarnedOf(t *testing.T) {
	for _, condition := range []string{"east(porter)", "distance(porter, kitchen) > 10"} {
		w := newTown()
		porter := w.person("porter", 1, 1)
		loaded := w.mustLoad(t, "tree: {select: [{when: '"+condition+"', say: a}, patrol]}")
		w.hire(t, loaded)
		w.run(5)
		w.poses.Rows[porter.Index()].Place = geom.V(20, 1)
		if w.run(5); fmt.Sprint(w.log) != "[5 a]" || len(loaded.Polled) != 1 || w.trees.Stats().Wakes[tree.ReasonPoll] != 5 {
			t.Errorf("%s: %v, %v, %v", condition, w.log, loaded.Polled, w.trees.Profile())
		}
	}
	w := newTown()
	loaded := w.mustLoad(t, "facts: {p: [1, 1]}\ntree: {select: [{when: 'east(p) or self != self or 2 < 1', say: a}, patrol]}")
	w.hire(t, loaded)
	if w.run(5); len(loaded.Polled) != 0 || w.trees.Stats().Passes != 1 {
		t.Errorf("a fixed point: %v, %v", loaded.Polled, w.trees.Profile())
	}
}

func TestWhatALevelGivesIsChecked(t *testing.T) {
	w := newTown()
	w.person("porter", 1, 1)
	loaded := w.mustLoad(t, "facts:\n  boss: {type: guard}\n  all: {value: 1, shared: yes}\n  pace: 1\n  spare: {type: place}\ntree: follow(boss)")
	for want, with := range map[string][]string{
		`main.tree.yaml:2: the fact "boss" is used but never has a value`: nil,
		`level.yaml:1: unknown fact "bos"; did you mean "boss"?`:          {"bos=porter"},
		`level.yaml:1: unknown name "portr"; did you mean "porter"?`:      {"boss=portr"},
		`level.yaml:1: "kitchen" is a place, but "boss" takes a guard`:    {"boss=kitchen"},
		`level.yaml:2: "2s" will not do as "pace"`:                        {"boss=porter", "pace=2s"},
		`level.yaml:2: the fact "all" is shared`:                          {"boss=porter", "all=2"},
	} {
		_, err := loaded.With(given(with...))
		expectError(t, err, want)
	}
	captain := w.mustLoad(t, "facts: {boss: {type: guard}}\ntree: set(porter.boss, self)")
	if _, err := loaded.With(nil, captain); err != nil {
		t.Errorf("another tree sets it, but: %v", err)
	}
	expectHolds(t, loaded, w.hire(t, loaded, "Boss=PORTER", "spare=porter"), "spare == [1, 1]")
}

func TestTheGamesOwnValuesAreReadAndWrittenAsItAllows(t *testing.T) {
	w := newTown()
	hour, post := fact.NewShared[float32](w.facts, "hour"), fact.New[geom.Vec](w.facts, "post")
	w.Value("hour", "", value.Shared(hour))
	w.Value("post", "", value.Settable(value.Point(post), func(id fact.ID, p value.Place) { post.Set(id, p.At) }, post.Remove))
	w.refuse(t, "tree: set(hour, 1)", `"hour" cannot be changed`)
	loaded := w.mustLoad(t, "tree: {select: [{when: hour >= 6, do: 'set(post, kitchen)'}, patrol]}")
	id := w.hire(t, loaded)
	w.run(3)
	hour.Set(6)
	if w.run(3); post.Peek(id) != geom.V(2.5, 8.5) || w.trees.Stats().Passes != 2 {
		t.Errorf("the post is %v after %d passes", post.Peek(id), w.trees.Stats().Passes)
	}
	expectHolds(t, loaded, id, "self.post == kitchen")
	_, err := loaded.Condition("huor > 1", "a.test.yaml", 7)
	expectError(t, err, `a.test.yaml:7: unknown name "huor"; did you mean "hour"?`)
}

func TestCooldownsAndSocketsNeedNoRegistration(t *testing.T) {
	for text, want := range map[string]string{
		"tree: {forever: {select: [{when: 'cooldown(2s, coffee)', say: a}, {when: 'cooldown(1s, coffee)', say: b}, patrol]}}":                                             "0 a, 120 a",
		"subtrees:\n  day: [say(day), wait(90 ticks), plug(job, night)]\n  night: [say(night), wait(1s), plug(job, day)]\ntree: [plug(job, day), {forever: socket(job)}]": "0 day, 90 night, 150 day",
		"tree: [plug(job, say(a)), {when: plugged(job), socket: job}, unplug(job), {when: not plugged(job), say: b}]":                                                     "0 a, 0 b",
	} {
		newTown().expectLog(t, text, want)
	}
	w, shared := newTown(), "facts: {turn: {type: time, shared: yes}}\ntree: {forever: {select: [{when: 'cooldown(2s, turn)', say: a}, patrol]}}"
	w.hire(t, w.mustLoad(t, shared))
	w.expectLog(t, shared, "0 a, 120 a")
}

func TestAskingFromOutsideWakesNobody(t *testing.T) {
	w, many := newTown(), "facts:\n  bell: {value: 0, shared: yes}\n  boss: self\n"
	for i := range 70 { // Watches on the later facts of a store are kept apart.
		many += fmt.Sprintf("  n%d: 0\n", i)
	}
	loaded := w.mustLoad(t, many+"tree: patrol")
	boss := w.person("porter", 1, 1)
	id := w.hire(t, loaded, "boss=porter")
	w.run(1)
	expectHolds(t, loaded, id, "n69 == 0 and bell == 0 and boss.n0 == 0 and distance(boss) > 0 and cooldown(1s) and cooldown(1s, own)")
	for _, f := range loaded.Facts {
		if number, ok := f.Value.(value.Value[float32]); ok {
			number.Set(id, 1)
			number.Set(boss, 1)
		}
	}
	if w.run(3); w.trees.Stats().Passes != 1 {
		t.Errorf("the tree woke: %v", w.trees.Profile())
	}
}
