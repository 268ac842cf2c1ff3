package words_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/words"
	"tiptoe/levels"
)

// Ann leads Bob and Cat, and Dan leads Eve. The wall and the length put some out of earshot.
const talkers = `
map: |
  ................
  .......#........
  .......#........
  ................
guards:
  - {name: Ann, at: [1, 1], kind: sentry, tree: a, with: {mate: Dan}}
  - {name: Bob, at: [3, 2], kind: sentry, tree: b, with: {mate: Ann, leader: Ann}}
  - {name: Cat, at: [9, 1], kind: sentry, tree: a, with: {mate: Eve, leader: Ann}}
  - {name: Dan, at: [6, 3], kind: sentry, tree: b, with: {mate: Cat}}
  - {name: Eve, at: [14, 2], kind: sentry, tree: a, with: {mate: Bob, leader: Dan}}`

// In talk, each way of telling says so once somebody has heard it, and each answer has a subtree of its own.
const talk = `
facts:
  n: 0
  total: {value: 0, shared: true}
  open: {value: false, shared: true}
  busy: false
  mate: {type: guard}
  asker: {type: guard}
  goal: [8, 0]
conditions:
  over(count, limit=2): count > limit
  told_by(message, whom): told(message) and teller(message) == whom
subtrees:
  told_one: add(n, 1)
  told_squad: add(total, 1)
  told_everyone: add(mate.n, 1)
  send(whom, message, where, then): ['tell(whom, message, where)', then]
  visit(message, speed=4): ['go_to(told_place(message), speed)', forget(message)]
  reply(message, answer): ['set(asker, teller(message))', forget(message), 'tell(asker, answer)']
  note(message): ['set(goal, told_place(message))', forget(message)]
`

// author makes up tree files.
type author struct{ dice.Source }

// oneOf picks a phrase, and fills in each MESSAGE and PLACE.
func (a *author) oneOf(phrases ...string) string {
	phrase := phrases[a.Intn(len(phrases))]
	for strings.Contains(phrase, "MESSAGE") {
		phrase = strings.Replace(phrase, "MESSAGE", a.oneOf("red", "green", "blue"), 1)
	}
	for strings.Contains(phrase, "PLACE") {
		phrase = strings.Replace(phrase, "PLACE", a.oneOf("self", "post", "goal", "mate", "told_place(MESSAGE)"), 1)
	}
	return phrase
}

func (a *author) condition(depth int) string {
	if depth > 0 && a.Intn(2) == 0 {
		return fmt.Sprintf(a.oneOf("(%s or %s)", "(%s and %s)", "(%s and not %s)"), a.condition(depth-1), a.condition(depth-1))
	}
	return a.oneOf("told(MESSAGE)", "told(MESSAGE)", "told_by(MESSAGE, mate)", "has(teller(MESSAGE))", "told_place(MESSAGE) == goal",
		"over(n)", "over(total, 4)", "mate.n > n", "open", "mate.busy", "cooldown(1s)")
}

func (a *author) telling() string {
	return a.oneOf("'send(mate, MESSAGE, PLACE, told_one)'", "'send(squad, MESSAGE, PLACE, told_squad)'", "'send(everyone, MESSAGE, PLACE, told_everyone)'")
}

func (a *author) step() string {
	if a.Intn(3) == 0 {
		return a.telling()
	}
	return a.oneOf("forget(MESSAGE)", "'set(n, 0)'", "'set(total, n)'", "'set(open, true)'", "clear(open)", "wait(200ms)", "{state: busy, wait: 300ms}",
		"{timeout: 1s, do: 'go_to(PLACE, 4)'}", "'set(mate, teller(MESSAGE))'")
}

func (a *author) branch() string {
	if a.Intn(2) == 0 {
		return fmt.Sprintf("{when: '%s', do: [%s, %s]}", a.condition(2), a.step(), a.step())
	}
	answer := a.oneOf("visit(%s)", "reply(%s, MESSAGE)", "note(%s)")
	message := a.oneOf("MESSAGE")
	return fmt.Sprintf("{when: told(%s), do: ['"+answer+"', %s]}", message, message, a.step())
}

func (a *author) file(name string) levels.TreeFile {
	text := "include: talk\ntree:\n  forever:\n    select:\n"
	for range a.Between(2, 5) {
		text += "      - " + a.branch() + "\n"
	}
	text += fmt.Sprintf("      - [wait(%d ticks), %s, %s]\n", a.Between(10, 60), a.telling(), a.step())
	return levels.TreeFile{Name: name, Text: text}
}

func TestRandomTreesThatTalkActTheSameAsleepAsPolled(t *testing.T) {
	const runs = 40
	runsWith := map[string]int{}
	for seed := range uint64(runs) {
		a := &author{dice.New(seed)}
		first, second := a.file("a"), a.file("b")
		level := simtest.Level(t, talkers, first, second, levels.TreeFile{Name: "talk", Text: talk})
		sleeping := simtest.Start(t, level, sim.Options{Seed: seed, Mode: sim.NoPlayer})
		polled := simtest.Start(t, level, sim.Options{Seed: seed, Mode: sim.NoPlayer, Poll: true})
		edits := map[fact.Tick]sim.Command{3 * fact.Second: sim.MoveGuard(a.Intn(5), geom.C(15, 0)), 5 * fact.Second: sim.RemoveGuard(a.Intn(5))}
		for tick := range 7 * fact.Second {
			for _, s := range []*simtest.Scene{sleeping, polled} {
				if edit, due := edits[tick]; due {
					s.Edit(edit)
				}
				s.Do(sim.Controls{})
			}
			if sleeping.Hash() != polled.Hash() {
				t.Fatalf("seed %d differs at tick %d, with\n%s\n%s", seed, tick, first.Text, second.Text)
			}
		}
		for what := range happenings(t, sleeping.Log) {
			runsWith[what]++
		}
	}
	for _, what := range []string{"told_one", "told_squad", "told_everyone", "visit", "reply", "note", "forget", "go_to", wokenByMessage} {
		if runsWith[what] < runs/4 {
			t.Errorf("only %d of %d runs had %s", runsWith[what], runs, what)
		}
	}
}

const wokenByMessage = "a wake by a message"

// happenings is the set of the tasks, acts and subtrees in a log, and wokenByMessage if it has that.
func happenings(t *testing.T, log []sim.Event) map[string]bool {
	t.Helper()
	all := map[string]bool{}
	for _, e := range log {
		switch {
		case e.Type == sim.ErrorEvent:
			t.Fatalf("%s: %s", e.Name, e.Subject)
		case e.Type != sim.WakeEvent:
			all[e.Name] = true
		case strings.HasPrefix(e.Name, words.MessagePrefix) && !e.Wasted:
			all[wokenByMessage] = true
		}
	}
	return all
}
