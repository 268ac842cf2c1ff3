//go:build !js

package windowtest_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/tree"
	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/levels"
)

// debugging starts a level with the overlay open, recording to run.replay and tracing to run.jsonl.
func debugging(t *testing.T, level string) reader {
	t.Helper()
	home := windowtest.NewHome(t)
	home.Write("level.yaml", level)
	g := home.Start("-debug", "-record", "run.replay", "-trace", "run.jsonl", "level.yaml")
	g.Tick(2)
	return reading(t, g)
}

// yardTile returns the pixel of a tile while the whole yard is shown beside the side panel.
func yardTile(x, y int) image.Point {
	const left, width, middle, across, down = 324, 950, 338, 18, 8
	return image.Pt(left+(2*x+1)*width/(2*across), middle+(2*y+1-down)*width/(2*across))
}

func (r reader) clickTile(x, y int) { r.Click(yardTile(x, y).X, yardTile(x, y).Y) }

// recordedTicks returns the length of the run of a game that has closed.
func (r reader) recordedTicks() int {
	r.t.Helper()
	run, err := replay.Open(r.Path("run.replay"))
	if err != nil {
		r.t.Fatal(err)
	}
	return int(run.End)
}

func isSightWake(e windowtest.Event) bool { return e.Event == "wake" && e.Name == "sight" }

func TestThePlayerIsSeenAndTheOverlayShowsAWakeForSight(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write("yard.yaml", yard)
	r := reading(t, home.Start("-trace", "run.jsonl", "yard.yaml"))
	r.Tick(2)
	r.Press(ebiten.KeyF1)
	if _, found := find(r.Frame(), r.Body, "sight"); found {
		t.Error("there is a wake for sight before anybody is seen")
	}
	r.Press(ebiten.KeyF1)
	r.Hold(205, ebiten.KeyD)
	r.Press(ebiten.KeyF1)
	r.read(r.Frame(), r.Body, "sight")

	// The history is there on the first look, although the overlay was closed at the time.
	r.Press(ebiten.KeyN)
	frame := r.Frame()
	events := r.Trace("run.jsonl")
	seen := slices.IndexFunc(events, isSightWake)
	if seen < 0 {
		t.Fatal("the player was never seen")
	}
	r.read(frame, r.Small, fmt.Sprintf("tick %d: player noticed by sight,", events[seen].Tick))
}

func TestAGuardIsSelectedSteppedBrokenOnAndRewound(t *testing.T) {
	r := debugging(t, yard)
	r.Tick(30)
	r.Press(ebiten.KeyP, ebiten.KeyL)
	r.clickTile(13, 6)
	frame := r.Frame()
	r.read(frame, r.Strong, "Guard 0, sentry")
	r.read(frame, r.Strong, "hold_post")
	r.read(frame, r.Strong, "tick 32")

	r.Press(ebiten.KeyPeriod, ebiten.KeyPeriod, ebiten.KeyPeriod, ebiten.KeyComma)
	r.read(r.Frame(), r.Strong, "tick 34")

	r.push("Break on wake")
	r.Press(ebiten.KeyL, ebiten.KeyP)
	r.Hold(400, ebiten.KeyD)
	stopped := r.Frame()
	r.read(stopped, r.Body, "awake, woken by a fact")
	if stopped.Part(320, 200, 930, 660).Count(ui.ReasonColor(tree.ReasonFact)) < 50 {
		t.Error("the guard does not flash in the colour of a fact")
	}

	r.Drag(700, 695, 0, 695)
	r.read(r.Frame(), r.Strong, "tick 0")
	r.Press(ebiten.KeyPeriod, ebiten.KeyPeriod)
	r.read(r.Frame(), r.Strong, "tick 2")

	events := r.Trace("run.jsonl")
	woke := events[slices.IndexFunc(events, isSightWake)].Tick
	r.read(stopped, r.Strong, fmt.Sprint("tick ", woke+1))
	if end := r.recordedTicks(); end != woke+1 {
		t.Errorf("the run ends at tick %d, but the guard woke in tick %d", end, woke)
	}
}

func TestAnEditedLevelIsSavedAndLoadsBack(t *testing.T) {
	r, saved := debugging(t, yard), windowtest.Config("levels/sand.yaml")
	r.Write(saved, corridor)
	r.Press(ebiten.KeyP, ebiten.KeyL, ebiten.KeyDigit5)
	r.push("Wall")
	r.Drag(yardTile(4, 1).X, yardTile(4, 1).Y, yardTile(7, 1).X, yardTile(7, 1).Y)
	r.clickTile(9, 3)
	r.Press(ebiten.KeyZ)
	r.clickTile(1, 2)
	r.read(r.Frame(), r.Body, "The player starts on [1, 2]; move the player first.")
	r.push("Place")
	r.clickTile(10, 2)

	button := r.read(r.Frame().Part(240, 0, 320, 660), r.Strong, "Save")
	r.Click(100, button.Y)
	r.Type("sand")
	r.Press(ebiten.KeyZ, ebiten.KeyEnter) // Typed into the field, Z undoes nothing.
	if r.Read(saved) != corridor {
		t.Fatal("the file was overwritten unasked")
	}
	r.push("Replace")
	r.Close()

	level, err := levels.Open(r.Path(saved), levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	if text := string(levels.Marshal(level)); !strings.Contains(text, "#...####.........#") || !strings.Contains(text, "#................#") || len(level.Guards) != 2 {
		t.Fatalf("the saved level is\n%s", text)
	}
	again := reading(t, r.Start("-debug", r.Path(saved)))
	again.Tick(2)
	again.read(again.Frame(), r.Strong, "2 awake, 0 asleep")
}

func TestAThingFromThePaletteGetsTheTypedText(t *testing.T) {
	r := debugging(t, yard)
	r.Press(ebiten.KeyL, ebiten.KeyDigit5)
	r.push("Key")
	r.clickTile(4, 1)
	r.read(r.Frame(), r.Body, "Type the key's name first.")
	r.Click(200, r.read(r.Frame(), r.Small, "Name").Y)
	r.Type("brass")
	r.clickTile(4, 1)
	r.Close()
	if text := r.Read(windowtest.Config("levels/unsaved-edits-1.yaml")); !strings.Contains(text, "{at: [4, 1], kind: key, name: brass}") {
		t.Errorf("the draft is\n%s", text)
	}
}

func TestUnsavedEditsOutlastAReloadLeavingAndClosing(t *testing.T) {
	for name, end := range map[string]func(r reader, kept string){
		"reload": func(r reader, kept string) {
			r.Write("level.yaml", "coins: 1\n"+yard)
			r.Until("the reload says where the edits are", func() bool { return r.Has(kept) && warned(r.Game) })
		},
		"leave": func(r reader, _ string) { r.Press(escape, up, enter) },
		"close": func(r reader, _ string) { r.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			r, kept := debugging(t, yard), windowtest.Config("levels/unsaved-edits-1.yaml")
			r.Press(ebiten.KeyL, ebiten.KeyDigit5)
			r.push("Wall")
			r.clickTile(4, 1)
			r.Press(ebiten.KeyR)
			end(r, kept)
			if text := r.Read(kept); !strings.Contains(text, "#...#............#") {
				t.Errorf("the kept level is\n%s", text)
			}
			if name != "close" && r.Frame().Count(ui.Deep.Mix(ui.Caution, 0.7)) < 200 {
				t.Error("nothing says where the edits went")
			}
			if r.Close(); r.Has(windowtest.Config("levels/unsaved-edits-2.yaml")) {
				t.Error("the edits were kept twice")
			}
		})
	}
}

func TestTheOverlaysCountsAreThoseOfTheTrace(t *testing.T) {
	const ticks = 150
	r := reading(t, windowtest.Start(t, "-debug", "-record", "run.replay", "-trace", "run.jsonl", "lab"))
	r.Tick(540)
	r.Frame()
	r.Tick(ticks)
	frame, counts := r.Frame().Part(0, 0, 320, 660), map[string]int{}
	events := r.Trace("run.jsonl")
	end := r.recordedTicks()
	for _, e := range events {
		if e.Event == "wake" && e.Tick >= end-ticks {
			counts[e.Kind]++
			counts[e.Name]++
		}
	}
	for _, name := range []string{"fact", "task", "poll", "walked_polled(12)", "walked", "tired", "rest"} {
		row := r.read(frame, r.Body, name).Y
		r.read(frame.Part(190, row-8, 262, row+8), r.Body, strconv.Itoa(counts[name]))
	}
}

func hashesIn(r *replay.Replay) (hashes []string) {
	for _, entry := range r.Entries {
		if entry.Hash != "" {
			hashes = append(hashes, entry.Hash)
		}
	}
	return hashes
}

func TestLookingChangesNothing(t *testing.T) {
	play := func(keys ...ebiten.Key) []string {
		g := playing(t, "yard.yaml", yard)
		g.Hold(240, ebiten.KeyD)
		g.Press(keys...)
		g.Frame()
		g.Tick(120 - 2*len(keys))
		return hashesIn(recording(t, g))
	}
	plain, watched := play(), play(ebiten.KeyF1, ebiten.KeyN, ebiten.KeyF, ebiten.KeyO, ebiten.KeyDigit2)
	if len(plain) < 6 || !slices.Equal(plain, watched) {
		t.Errorf("the hashes are %v with the overlay, and %v without", watched, plain)
	}
}

func TestAClickOnAPanelNeverReachesTheWorld(t *testing.T) {
	r := debugging(t, "coins: 3\n"+yard)
	r.Press(ebiten.KeyN, ebiten.KeyDigit5)
	r.push("Noise")
	r.Click(160, 400)
	r.Click(1100, 440)
	r.Drag(1060, 695, 640, 300)
	r.Tick(10)
	r.Click(640, 300)
	r.Tick(10)
	run, edits := recording(t, r.Game), 0
	for _, entry := range run.Entries {
		if entry.Command != nil {
			edits++
		}
	}
	if edits != 1 || slices.ContainsFunc(controlsIn(run), func(c sim.Controls) bool { return c.Throw }) {
		t.Errorf("one click on the level and three on panels made %d noises and the controls %+v", edits, controlsIn(run))
	}
}

func TestRowsMarkGuardsUnfoldNodesAndSetBreakpoints(t *testing.T) {
	r := reading(t, windowtest.Start(t, "-debug", "lab"))
	pushRow := func(name string) {
		at := r.read(r.Frame(), r.Body, name)
		r.Click(at.X, at.Y)
	}
	r.Tick(60)
	r.Press(ebiten.KeyDigit2)
	pushRow("walked_polled(12)")
	r.Press(ebiten.KeyN)
	r.read(r.Frame(), r.Strong, "Guard 6, patroller")
	r.read(r.Frame(), r.Small, "poll: walked_polled(12)")

	pushRow("lockdown")
	r.read(r.Frame(), r.Body, "sweep_in_pairs")

	r.Press(ebiten.KeyX, ebiten.KeyDigit4)
	r.Click(260, r.read(r.Frame(), r.Strong, "Messages").Y)
	r.Type("es")
	r.Press(ebiten.KeyEnter)
	pushRow("rest")
	r.Press(ebiten.KeyF1)
	r.Tick(900)
	r.read(r.Frame().Part(930, 0, 1280, 400), r.Strong, "rest")
}

func TestAShortcutTappedWithinOneUpdateIsNotLost(t *testing.T) {
	r := debugging(t, yard)
	before := r.Frame().Count(ui.Deep)
	r.Hold(0, ebiten.KeyN)
	r.Tick(2)
	if after := r.Frame().Count(ui.Deep); after < before+50_000 {
		t.Errorf("the inspector did not open: panels cover %d pixels, and before %d", after, before)
	}
}
