//go:build !js

package overlay

import (
	"slices"
	"strings"
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/rewind"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui/clock"
)

// played returns a target after some ticks. Its level is 20 by 5 tiles, with agents on tiles [5, 2], [7, 2]
// and [15, 2], and is seen at 40 pixels a tile with tile [0, 0] in the corner.
func played(t *testing.T, ticks int) *target {
	t.Helper()
	sys := ai.New(ai.Config{})
	idle, err := sys.LoadTree("idle.tree.yaml", []byte("facts: {laps: 0}\ntree: wait(1h)"), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, x := range []int{5, 7, 15} {
		sys.Spawn(ai.Agent{Pose: pose.Pose{Place: geom.C(x, 2).Center()}, Tree: idle.Tree})
	}
	line, subject := rewind.New(sys, sys.Step), new(target)
	subject.setHost(Host{
		Systems: sys, Timeline: line, Clock: clock.New(), Followed: "Player", Area: geom.Rect{Max: geom.V(20, 5)},
		Camera: &Camera{Center: geom.V(10, 5), Zoom: 40, Width: 800, Height: 400},
	})
	for range ticks {
		line.Step()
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

func TestAnAgentUnderAPanelIsFollowedUntilNobodyIsSelected(t *testing.T) {
	c := leftHalfCamera(t)
	if c.reveal(0); c.number != 0 || c.mode != withGame {
		t.Errorf("revealing an agent in view selects %d and sets the mode %v", c.number, c.mode)
	}
	c.reveal(2)
	for range 60 {
		c.selection.update(false)
		c.update()
	}
	if at := c.Camera.ToScreen(geom.V(15.5, 2.5)); at.Dist(geom.V(200, 200)) > 1 {
		t.Errorf("the agent ends at pixel %v", at)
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
	agent, beside, onPanel := geom.V(300, 100), geom.V(340, 100), geom.V(600, 100)
	for name, c := range map[string]struct {
		button      int
		from, to    geom.Vec
		withTool    bool
		calls       string
		selected    int
		cameraMoved float32
	}{
		"a click":                  {leftButton, agent, agent, false, "", 1, 0},
		"a drag":                   {leftButton, agent, beside, false, "", nobody, -1},
		"a drag with a tool":       {leftButton, agent, beside, true, "press drag release", nobody, 0},
		"a right drag with a tool": {rightButton, agent, beside, true, "", nobody, -1},
		"a drag from a panel":      {leftButton, onPanel, agent, true, "", nobody, 0},
		"a drag onto a panel":      {leftButton, agent, onPanel, true, "press drag", nobody, 0},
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
			cursor := Cursor{Pixel: pixel, OnPanel: pixel.X > 400, Camera: *camera.Camera, Scale: 1, Selected: &camera.number, Systems: camera.Systems}
			p.update([]mouse{press, {}}[i], cursor, tool)
		}
		if moved := camera.Camera.Center.X - 10; strings.Join(log.calls, " ") != c.calls || camera.number != c.selected || moved != c.cameraMoved || !p.owned {
			t.Errorf("%s gave the tool %v, selected %d and moved the camera by %v", name, log.calls, camera.number, moved)
		}
	}
}

func TestTheCursorPicksTheNearestAgentsWithinReach(t *testing.T) {
	subject := played(t, 1)
	cursor := Cursor{Pixel: geom.V(290, 100), Camera: *subject.Camera, Scale: 1, Systems: subject.Systems}
	if one, ten := cursor.Agents(1), cursor.Agents(10); !slices.Equal(one, []int{1}) || !slices.Equal(ten, []int{1, 0}) {
		t.Errorf("it picks %v, and of ten %v", one, ten)
	}
}

func TestDraggingTheTimelinePausesThereAndTracesTheAgentAgainAtTheEnd(t *testing.T) {
	subject := played(t, 200)
	selected := &selection{target: subject}
	time := timeControl{selection: selected}
	selected.update(false)
	first := selected.agent

	time.dragTo(0.25)
	time.update()
	if selected.update(true); time.shownTick() != 50 || !subject.Clock.Paused || selected.agent != first || !selected.stale() {
		t.Errorf("during the drag it shows tick %d, and stale is %v", time.shownTick(), selected.stale())
	}
	time.endDrag()
	if selected.update(false); subject.game.Now != 50 || selected.agent == first || selected.stale() {
		t.Errorf("after the drag the game is at tick %d, and stale is %v", subject.game.Now, selected.stale())
	}
}

func TestTheNextAgentSkipsTheRemovedAndWrapsRound(t *testing.T) {
	selected := selection{target: played(t, 1), number: nobody}
	selected.game.Facts.Remove(selected.game.Facts.At(1))
	for _, want := range []int{0, 2, 0} {
		if selected.number = selected.next(0); selected.number != want {
			t.Fatalf("it goes to agent %d, want %d", selected.number, want)
		}
	}
}

func TestTheWakesTabCountsEveryTreesStart(t *testing.T) {
	rows := (&wakesTab{target: played(t, 5)}).reasonRows(nil)
	if at := slices.IndexFunc(rows, func(row panel.Row) bool { return row.Text == "start" }); at < 0 || rows[at].Cells[1].Text != "3" {
		t.Errorf("the rows are %+v", rows)
	}
}

func TestAFactIsSetFromWhatWasTyped(t *testing.T) {
	camera := leftHalfCamera(t)
	w := whatIf{target: camera.target, camera: camera}
	camera.number = 1
	for text, want := range map[string]string{"laps": "write a fact", "lapz = 1": `no fact "lapz"`, "laps = soon": "soon"} {
		if err := w.setFact(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if err := w.setFact(" laps=3 "); err != nil || !slices.Contains(w.game.Facts.Describe(w.game.Facts.At(1)), fact.Entry{Name: "laps", Value: "3"}) {
		t.Errorf("the error is %v, and the facts are %v", err, w.game.Facts.Describe(w.game.Facts.At(1)))
	}
}
