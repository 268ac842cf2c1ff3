package inspect_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/window/debug"
	"tiptoe/levels"
)

// hall has a sentry who faces the player's start from beyond its sight.
const hall = `map: |
  ########################
  #P.....................#
  #......................#
  #..........c...........#
  ########################
guards:
  - {at: [21, 1], kind: sentry, facing: west, sight: {range: 8, angle: 90}}
  - {at: [22, 3], kind: sentry, facing: east}
`

func run(t *testing.T, line *timeline.Timeline, span fact.Tick, commands ...sim.Command) {
	t.Helper()
	if _, err := line.Edit(commands...); err != nil {
		t.Fatal(err)
	}
	for range span {
		line.Step(sim.Controls{})
	}
}

func start(t *testing.T) *timeline.Timeline {
	t.Helper()
	line, err := timeline.New(simtest.Level(t, hall), sim.Options{Seed: 1, Mode: sim.Practice})
	if err != nil {
		t.Fatal(err)
	}
	return line
}

// encounter lets the sentry see the player, lose them and search.
func encounter(t *testing.T, line *timeline.Timeline) {
	t.Helper()
	run(t, line, 20*fact.Second)
	run(t, line, 2*fact.Second, sim.PlacePlayer(geom.V(17.5, 1.5)))
	run(t, line, 7*fact.Second, sim.SetInvisible(true))
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

func TestADossierOpenedLateKnowsAllThatAnEarlyOneDoes(t *testing.T) {
	early, late := start(t), start(t)
	watching := inspect.Open(debug.Game(early), 0)
	early.Match().Events.Listen(func(n event.Event) {
		if n.Agent == 0 {
			watching.Add(n)
		}
	})
	encounter(t, early)
	encounter(t, late)
	hash := late.Match().Hash()
	opened := inspect.Open(debug.Game(late), 0)

	if got, want := fmt.Sprint(opened.Entries()), fmt.Sprint(watching.Entries()); got != want {
		t.Errorf("the history is\n%s\nwant\n%s", got, want)
	}
	wantIn(t, fmt.Sprint(opened.Entries()), "player noticed by sight", "sight changed", "hold_post cancelled")
	if got, want := fmt.Sprint(opened.Queries()), fmt.Sprint(watching.Queries()); got != want || len(opened.Query("search_spot").Items) == 0 {
		t.Errorf("the queries are\n%s\nwant\n%s", got, want)
	}
	if late.Match().Hash() != hash || early.Match().Hash() != hash {
		t.Error("inspecting changed the match")
	}
	if opened.Close(); len(late.Match().Queries.Traces(opened.ID)) > 0 {
		t.Error("the guard is still traced")
	}
}

func TestADossierSaysWhatAGuardKnowsAndWaitsOn(t *testing.T) {
	line := start(t)
	encounter(t, line)
	d := inspect.Open(debug.Game(line), 0)
	wantIn(t, d.Waits(line.Match().Trees.Trace(d.ID))[tree.ReasonFact], "sight", "hunting")
	wantIn(t, fmt.Sprint(d.Facts()), "{hunting true ")
	if known := d.Percepts(); len(known) == 0 || known[0].What != "player by sight" || !strings.HasPrefix(known[0].Where, "(17.5, 1.5), 7.") {
		t.Errorf("it knows %#v", known)
	}
	run(t, line, 1, sim.RaiseAlarm(geom.V(2.5, 2.5)))
	run(t, line, fact.Second)
	wantIn(t, d.Route(), "To (", " tiles")
}

func TestAWalkerInTheLabsRoomCWaitsOnWalked(t *testing.T) {
	level, err := levels.Open("lab", levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	line, err := timeline.New(level, sim.Options{Seed: 1, Mode: sim.Practice})
	if err != nil {
		t.Fatal(err)
	}
	run(t, line, fact.Second)
	d := inspect.Open(debug.Game(line), slices.IndexFunc(level.Guards, func(g levels.Guard) bool { return strings.Contains(g.Tree, "written") }))
	for range 30 {
		run(t, line, 1)
		wantIn(t, d.Waits(line.Match().Trees.Trace(d.ID))[tree.ReasonFact], "walked")
	}
}

func TestANewGuardIsNotSaidToHaveSlept(t *testing.T) {
	line := start(t)
	said := func(guard int) string {
		d := inspect.Open(debug.Game(line), guard)
		defer d.Close()
		state, _ := d.State()
		if len(d.Entries()) > 0 {
			return state
		}
		return state + ". " + d.WhyEmpty()
	}
	wantIn(t, said(0), "yet to start", "Nothing yet")
	run(t, line, 5*fact.Second)
	run(t, line, 0, sim.AddGuard(line.Match().Origin().Guards[1]))
	wantIn(t, said(2), "yet to start", "Nothing yet")
	run(t, line, 1)
	wantIn(t, said(2), "awake, woken by a start")
}

func TestADossierNoticesThatItsGuardIsGone(t *testing.T) {
	line := start(t)
	d := inspect.Open(debug.Game(line), 1)
	before := d.Present()
	if run(t, line, 1, sim.RemoveGuard(1)); !before || d.Present() || inspect.Open(debug.Game(line), 1) != nil {
		t.Errorf("present %v, and then %v", before, d.Present())
	}
}

func TestTheOutlineFoldsAllButTheRunningPath(t *testing.T) {
	line := start(t)
	run(t, line, fact.Second)
	trace := line.Match().Trees.Trace(inspect.Open(debug.Game(line), 0).ID)
	var o inspect.Outline
	find := func(text string) (inspect.Line, bool) {
		lines := o.Lines(trace)
		at := slices.IndexFunc(lines, func(l inspect.Line) bool { return strings.Contains(l.Text(), text) })
		return lines[max(at, 0)], at >= 0
	}
	hunt, _ := find("hunt")
	offPath := func(l inspect.Line) bool { return l.Depth > 0 && !trace.Nodes[l.TraceNode.Parent].Running }
	if post, found := find("hold_post"); !found || !post.Running || !hunt.Folded || slices.ContainsFunc(o.Lines(trace), offPath) {
		t.Fatalf("the outline is %+v", o.Lines(trace))
	}
	stare, _ := find("stare")
	wantIn(t, inspect.Answers(*stare.Decorator), "· sees_intruder: no", "suspicious: not asked")
	o.Toggle(hunt.Node)
	if !slices.ContainsFunc(o.Lines(trace), func(l inspect.Line) bool { return l.TraceNode.Parent == hunt.Node }) {
		t.Error("unfolding hunt does not show its children")
	}
	if o.Toggle(0); len(o.Lines(trace)) != 1 {
		t.Error("the running root does not fold")
	}
	if o.Reset(true); len(o.Lines(trace)) != len(trace.Nodes) {
		t.Errorf("%d of %d nodes are shown", len(o.Lines(trace)), len(trace.Nodes))
	}
}

func ExampleHistory() {
	var h inspect.History
	for tick := range fact.Tick(300) {
		h.Add(event.Event{Tick: 500 + tick, Type: event.Wake, Reason: tree.ReasonPoll, Name: "in_the_dark", Wasted: true})
	}
	h.Add(event.Event{Tick: 812, Type: event.Wake, Reason: tree.ReasonFact, Name: "sight"})
	h.Add(event.Event{Tick: 812, Type: event.Task, Kind: "cancelled", Name: "patrol"})
	h.Add(event.Event{Tick: 812, Type: event.Task, Kind: "start", Name: "chase"})
	h.Add(event.Event{Tick: 900, Type: event.Wake, Reason: tree.ReasonTask, Name: "chase"})
	h.Add(event.Event{Tick: 900, Type: event.Task, Kind: "failure", Name: "chase"})
	h.Add(event.Event{Tick: 950, Type: event.Subtree, Kind: "start", Name: "hunt"})
	h.Add(event.Event{Tick: 950, Type: event.Subtree, Kind: "start", Name: "call"})
	h.Add(event.Event{Tick: 950, Type: event.Error, Kind: "failure", Name: "radio", Subject: "no battery"})
	h.Add(event.Event{Tick: 950, Type: event.Act, Kind: "failure", Name: "radio"})
	h.Add(event.Event{Tick: 950, Type: event.Subtree, Kind: "failure", Name: "call"})
	h.Add(event.Event{Tick: 960, Type: event.Subtree, Kind: "start", Name: "fight"})
	h.Add(event.Event{Tick: 960, Type: event.Subtree, Kind: "start", Name: "rearm"})
	h.Add(event.Event{Tick: 960, Type: event.Act, Kind: "success", Name: "shout"})
	for _, subject := range []string{"cat", "cat", "dog", "hen", "fox", "owl"} {
		h.Add(event.Event{Tick: 970, Type: event.Percept, Kind: "lost", Name: "sight", Subject: subject})
	}
	for _, entry := range h.Entries() {
		fmt.Println(entry)
	}
	// Output:
	// ticks 500 to 799: in_the_dark polled, 300 times for nothing
	// tick 812: sight changed, patrol cancelled, chase started
	// tick 900: chase failed
	// tick 950: entered hunt, error in radio: no battery
	// tick 960: entered fight › rearm, shout done
	// tick 970: cat lost by sight, dog lost by sight, hen lost by sight and others
}
