//go:build !js

package overlay

import (
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// posts is 20 by 5 tiles, with sentries on tiles [5, 2], [7, 2] and [15, 2].
const posts = `map: |
  ####################
  #P#................#
  ###................#
  #..................#
  ####################
guards: [{at: [5, 2], kind: sentry}, {at: [7, 2], kind: sentry}, {at: [15, 2], kind: sentry}]
`

// played returns a target after some ticks, seen at 40 pixels a tile with tile [0, 0] in the corner.
func played(t *testing.T, ticks int) *target {
	t.Helper()
	level, err := levels.Parse("posts", []byte(posts), nil, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	line, err := timeline.New(level, sim.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	match := line.Match()
	host := Host{
		Timeline: line, Clock: clock.New(), Camera: &paint.Camera{Center: geom.V(10, 5), Zoom: 40, Width: 800, Height: 400},
		Place: func(id fact.ID, _ float32) geom.Vec { return match.Place(id) },
	}
	subject := &target{Host: host, match: match, meter: wakestats.New(match)}
	for range ticks {
		line.Step(sim.Controls{})
		subject.meter.Record()
	}
	return subject
}

// leftHalfCamera has panels over the right half of its screen.
func leftHalfCamera(t *testing.T) *cameraControl {
	return &cameraControl{
		selection: &selection{target: played(t, 1), number: nobody},
		uncovered: func() geom.Rect { return geom.Rect{Max: geom.V(400, 400)} },
	}
}

func TestTheWholeLevelIsShownBetweenThePanels(t *testing.T) {
	c := leftHalfCamera(t)
	c.showLevel()
	if got := c.Camera.RectToScreen(geom.Rect{Max: geom.V(20, 5)}); got != (geom.Rect{Min: geom.V(0, 150), Max: geom.V(400, 250)}) {
		t.Errorf("the level covers the pixels %v", got)
	}
}

func TestAGuardUnderAPanelIsFollowedUntilNobodyIsSelected(t *testing.T) {
	c := leftHalfCamera(t)
	if c.reveal(0); c.number != 0 || c.mode != onPlayer {
		t.Errorf("revealing a guard in view selects %d and sets the mode %v", c.number, c.mode)
	}
	c.reveal(2)
	for range 60 {
		c.selection.update(false)
		c.update()
	}
	if at := c.Camera.ToScreen(geom.V(15.5, 2.5)); at.Dist(geom.V(200, 200)) > 1 {
		t.Errorf("the guard ends at pixel %v", at)
	}
	c.clear()
	if c.update(); c.mode != free {
		t.Errorf("the mode is %v", c.mode)
	}
}

// loggingTool takes every press, and notes what it gets.
type loggingTool struct {
	Tool
	calls []string
}

func (l *loggingTool) Press(Cursor) bool {
	l.calls = append(l.calls, "press")
	return true
}

func (l *loggingTool) Drag(_ Cursor, released bool) {
	l.calls = append(l.calls, map[bool]string{false: "drag", true: "release"}[released])
}

func TestAPressGoesToOneOfThePanelsTheToolTheCameraAndTheSelection(t *testing.T) {
	const rightButton = 2
	guard, beside, onPanel := geom.V(300, 100), geom.V(340, 100), geom.V(600, 100)
	for name, c := range map[string]struct {
		button      int
		from, to    geom.Vec
		withTool    bool
		calls       string
		selected    int
		cameraMoved float32
	}{
		"a click":                  {leftButton, guard, guard, false, "", 1, 0},
		"a drag":                   {leftButton, guard, beside, false, "", nobody, -1},
		"a drag with a tool":       {leftButton, guard, beside, true, "press drag release", nobody, 0},
		"a right drag with a tool": {rightButton, guard, beside, true, "", nobody, -1},
		"a drag from a panel":      {leftButton, onPanel, guard, true, "", nobody, 0},
		"a drag onto a panel":      {leftButton, guard, onPanel, true, "press drag", nobody, 0},
	} {
		camera, log := leftHalfCamera(t), &loggingTool{}
		p := pointer{camera: camera}
		var tool Tool
		if c.withTool {
			tool = log
		}
		var press mouse
		press.pressed[c.button], press.down[c.button] = true, true
		for i, pixel := range []geom.Vec{c.from, c.to} {
			cursor := Cursor{Pixel: pixel, OnPanel: pixel.X > 400, Camera: *camera.Camera, Scale: 1, Selected: &camera.number, Match: camera.match}
			p.update([]mouse{press, {}}[i], cursor, tool)
		}
		if moved := camera.Camera.Center.X - 10; strings.Join(log.calls, " ") != c.calls || camera.number != c.selected || moved != c.cameraMoved || !p.owned {
			t.Errorf("%s gave the tool %v, selected %d and moved the camera by %v", name, log.calls, camera.number, moved)
		}
	}
}

func TestTheCursorPicksTheNearestGuardsWithinReach(t *testing.T) {
	subject := played(t, 1)
	cursor := Cursor{Pixel: geom.V(290, 100), Camera: *subject.Camera, Scale: 1, Match: subject.match}
	if one, ten := cursor.Guards(1), cursor.Guards(10); !slices.Equal(one, []int{1}) || !slices.Equal(ten, []int{1, 0}) {
		t.Errorf("it picks %v, and of ten %v", one, ten)
	}
}

func TestDraggingTheTimelinePausesThereAndTracesTheGuardAgainAtTheEnd(t *testing.T) {
	subject := played(t, 200)
	time, selected := timeControl{target: subject}, selection{target: subject}
	selected.update(false)
	first := selected.guard

	time.dragTo(0.25)
	time.update()
	if selected.update(true); time.shownTick() != 50 || !subject.Clock.Paused || selected.guard != first || !selected.stale() {
		t.Errorf("during the drag it shows tick %d, and stale is %v", time.shownTick(), selected.stale())
	}
	time.endDrag()
	if selected.update(false); subject.match.Now != 50 || selected.guard == first || selected.stale() {
		t.Errorf("after the drag the match is at tick %d, and stale is %v", subject.match.Now, selected.stale())
	}
}

func TestTheNextGuardSkipsTheRemovedAndWrapsRound(t *testing.T) {
	selected := selection{target: played(t, 1), number: nobody}
	if _, err := selected.Timeline.Edit(sim.RemoveGuard(1)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []int{0, 2, 0} {
		if selected.number = selected.next(0); selected.number != want {
			t.Fatalf("it goes to guard %d, want %d", selected.number, want)
		}
	}
}

func TestTheWakesTabCountsEveryTreesStart(t *testing.T) {
	rows := (&wakesTab{target: played(t, 5)}).reasonRows(nil)
	if at := slices.IndexFunc(rows, func(row panel.Row) bool { return row.Text == "start" }); at < 0 || rows[at].Cells[1].Text != "3" {
		t.Errorf("the rows are %+v", rows)
	}
}
