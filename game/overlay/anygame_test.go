//go:build !js

package overlay_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay"
)

func TestTheOverlayDependsOnNothingOfTiptoesRules(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "./...").Output()
	if err != nil || !strings.Contains(string(listed), "tiptoe/ai/tree\n") {
		t.Fatalf("go list gives %v:\n%s", err, listed)
	}
	if found := regexp.MustCompile(`(?m)^tiptoe/(game/sim|levels|world).*`).FindAllString(string(listed), -1); found != nil {
		t.Errorf("it depends on %v", found)
	}
}

func TestAGameOfTreesAloneIsInspectedAndKeepsItsPace(t *testing.T) {
	facts := fact.NewStore()
	sys := ai.Join(facts, new(pose.Table), tree.NewScheduler(facts))
	restless, err := tree.Build("restless", tree.Forever(tree.Wait(2)))
	if err != nil {
		t.Fatal(err)
	}
	sys.Trees.Attach(facts.Spawn(), restless)
	camera, screen := overlay.Camera{Zoom: 20, Width: 1280, Height: 720}, ebiten.NewImage(1280, 720)
	o := overlay.New(overlay.Host{Systems: sys, Camera: &camera})
	o.OpenAt(0, 0)
	o.Clock.Paused = false
	for range 10 {
		o.Run(sys.Step)
		o.Draw(screen, 1)
	}
	if sys.Now != 10 || o.Selected() != 0 {
		t.Errorf("after ten updates it is tick %d, and agent %d is inspected", sys.Now, o.Selected())
	}
}
