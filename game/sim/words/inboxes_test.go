package words_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/words"
	"tiptoe/levels"
)

// briefing has a boss, who runs a tree, and a clerk, who forgets the message "hush" at once.
func briefing(t *testing.T, bossTree string) (s *simtest.Scene, boss, clerk fact.ID) {
	t.Helper()
	const office = `map: |
  ........#P
guards:
  - {name: Boss, at: [0, 0], kind: sentry, tree: boss.tree.yaml}
  - {name: Clerk, at: [2, 0], kind: sentry, tree: clerk.tree.yaml}
things: [{at: [6, 0], kind: spot, name: kitchen}]
`
	s = simtest.Play(t, office, levels.TreeFile{Name: "boss.tree.yaml", Text: "tree:\n" + bossTree}, levels.TreeFile{Name: "clerk.tree.yaml", Text: `tree:
  select:
    - {when: told(hush), do: forget(hush)}
    - {when: told(lunch), do: wait(1m)}
    - wait(1m)
`})
	boss, _ = s.Guards.ByNumber(0)
	clerk, _ = s.Guards.ByNumber(1)
	return s, boss, clerk
}

func TestATellingOutlastsItsMessage(t *testing.T) {
	s, boss, clerk := briefing(t, "  [wait(1s), 'tell(everyone, lunch, kitchen)', wait(1s), 'tell(everyone, hush)', wait(1m)]")
	s.Wait(3)
	if got, want := s.Inboxes.Held(clerk, nil), []words.Message{{Name: "lunch", Place: geom.V(6.5, 0.5)}}; !slices.Equal(got, want) {
		t.Errorf("the clerk holds %v, want %v", got, want)
	}
	want := []words.Telling{{Name: "hush", Teller: boss, Tick: 2 * fact.Second}, {Name: "lunch", Teller: boss, Tick: fact.Second}}
	if got := s.Inboxes.Tellings(clerk, nil); !slices.Equal(got, want) {
		t.Errorf("the clerk was told %v, want %v", got, want)
	}
	if held, told := s.Inboxes.Held(boss, nil), s.Inboxes.Tellings(boss, nil); len(held)+len(told) > 0 {
		t.Errorf("the boss holds %v, and was told %v", held, told)
	}
}

func TestOnlyTheLatestTellingsAreKeptAndEachNameOnce(t *testing.T) {
	s, _, clerk := briefing(t, `  - tell(everyone, one)
  - tell(everyone, two)
  - tell(everyone, three)
  - tell(everyone, four)
  - tell(everyone, three)
  - wait(1m)
`)
	s.Wait(1)
	var names []string
	for _, telling := range s.Inboxes.Tellings(clerk, nil) {
		names = append(names, telling.Name)
	}
	if want := []string{"three", "four", "two"}; !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

const nagging = "  forever: [wait(1s), 'tell(everyone, lunch)']"

func TestToBeToldTheSameAgainIsATellingButNoWake(t *testing.T) {
	s, _, clerk := briefing(t, nagging)
	s.Wait(3.5)
	if told := s.Inboxes.Tellings(clerk, nil); len(told) != 1 || told[0].Tick < 3*fact.Second {
		t.Errorf("the clerk was told %v", told)
	}
	if wakes := s.Count(1, sim.WakeEvent, "fact", words.MessagePrefix+"lunch"); wakes != 1 {
		t.Errorf("the clerk woke %d times", wakes)
	}
}

func TestGoingBackRestoresTheTellings(t *testing.T) {
	s, _, clerk := briefing(t, nagging)
	for _, seconds := range []float64{0.5, 1} { // Before the first telling, and after it.
		s.Wait(seconds)
		saved, then := s.Snapshot(), s.Inboxes.Tellings(clerk, nil)
		s.Wait(2)
		if slices.Equal(s.Inboxes.Tellings(clerk, nil), then) {
			t.Fatal("the clerk was told nothing more")
		}
		saved.Restore()
		if got := s.Inboxes.Tellings(clerk, nil); !slices.Equal(got, then) {
			t.Errorf("got %v, want %v", got, then)
		}
	}
}

func TestReadingAnInboxDoesNotAllocate(t *testing.T) {
	s, _, clerk := briefing(t, nagging)
	s.Wait(2)
	held, told := s.Inboxes.Held(clerk, nil), s.Inboxes.Tellings(clerk, nil)
	if n := testing.AllocsPerRun(10, func() { held, told = s.Inboxes.Held(clerk, held[:0]), s.Inboxes.Tellings(clerk, told[:0]) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
