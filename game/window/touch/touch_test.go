package touch

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
)

func equipped() (p view.Player) {
	p.Coins, p.Supplies.Smoke, p.Supplies.Wedges, p.Supplies.Shoves = 1, 1, 1, 1
	return p
}

func phone() *Controls { return &Controls{Layout: Arrange(geom.V(1688, 780), 2, equipped())} }

// hold keeps fingers down for some updates. They are numbered in order.
func (c *Controls) hold(updates int, places ...geom.Vec) {
	var down []Finger
	for i, at := range places {
		down = append(down, Finger{i, at})
	}
	for range updates {
		c.Update(down)
	}
}

func TestNoControlLeavesTheScreenOrCoversAnother(t *testing.T) {
	for _, screen := range []geom.Vec{{X: 390, Y: 844}, {X: 844, Y: 390}, {X: 844, Y: 290}, {X: 320, Y: 480}, {X: 568, Y: 320}, {X: 400, Y: 300}, {X: 768, Y: 1024}, {X: 1024, Y: 768}, {X: 600, Y: 600}} {
		for _, scale := range []float32{0.72, 0.9, 1.17} {
			l := Arrange(screen, scale, equipped())
			circles := append(l.Circles[:], l.Rest)
			for i, c := range circles {
				if !(geom.Rect{Max: screen}).Grow(-c.Radius).Contains(c.Center) {
					t.Errorf("on %v at scale %v, control %d is at %v", screen, scale, i, c)
				}
				for j, other := range circles[:i] {
					if c.Center.Dist(other.Center) < c.Radius+other.Radius {
						t.Errorf("on %v at scale %v, controls %d and %d overlap", screen, scale, i, j)
					}
				}
			}
		}
	}
}

func TestThePushSetsTheGait(t *testing.T) {
	c, thumb := phone(), geom.V(300, 500)
	c.hold(1, thumb)
	for _, step := range []struct {
		pixels float32
		gait   view.Gait
		speed  float32
	}{{8, view.Sneak, 0}, {40, view.Sneak, 1}, {110, view.Walk, 1}, {200, view.Run, 1}, {110, view.Walk, 1}} {
		if c.hold(1, thumb.Add(geom.V(step.pixels, 0))); c.Stick.Gait != step.gait || c.Stick.Direction() != geom.V(step.speed, 0) {
			t.Errorf("a push of %v pixels gives %+v", step.pixels, c.Stick)
		}
	}
	if c.hold(1); c.Stick.Held || !c.Stick.Direction().IsZero() {
		t.Errorf("with no thumb the stick is %+v", c.Stick)
	}
}

func TestAThrowIsAimedWhileMovingAndCanBeTakenBack(t *testing.T) {
	c := phone()
	thumb, coin := c.Rest.Center, c.Circles[Throw].Center
	c.hold(1, thumb, coin)
	if !c.Buttons[Throw].Pressed || !c.Stick.Held {
		t.Fatalf("the button is %+v and the stick %+v", c.Buttons[Throw], c.Stick)
	}
	c.hold(1, thumb, coin.Sub(geom.V(84, 0)))
	if c.hold(1, thumb); c.Buttons[Throw].Held || c.Look != geom.V(-0.5, 0) || c.Cancelled {
		t.Errorf("at the release the aim is %v, and cancelled is %v", c.Look, c.Cancelled)
	}
	for _, drag := range []float32{0, 84, 4} {
		c.hold(1, thumb, coin.Sub(geom.V(drag, 0)))
	}
	if c.hold(1, thumb); !c.Cancelled {
		t.Error("a drag back to the middle throws")
	}
}

func TestTwoFingersThatLandTogetherPinchButALaterOneLeavesTheStickAlone(t *testing.T) {
	for wait, pinches := range map[int]bool{2: true, 40: false} {
		c, left, right := phone(), geom.V(700, 300), geom.V(900, 300)
		c.hold(wait, left)
		c.hold(1, left, right)
		if c.hold(1, left.Sub(geom.V(100, 0)), right); (c.Zoom > 2) != pinches || c.Stick.Held == pinches {
			t.Errorf("after %d updates the zoom is %v and the stick %+v", wait, c.Zoom, c.Stick)
		}
	}
}

func TestOnlyWhatIsShownAnswers(t *testing.T) {
	c := phone()
	layout, smoke := c.Layout, c.Circles[Smoke].Center
	c.Hide()
	c.hold(1, smoke)
	c.Layout = layout
	if c.hold(1, smoke); c.Buttons[Smoke].Held {
		t.Error("a finger that landed on a menu holds a button")
	}
	c.hold(1)
	c.Layout = Arrange(geom.V(1688, 780), 2, view.Player{})
	if c.hold(1, smoke); c.Buttons[Smoke].Held {
		t.Error("a player with no smoke bomb has its button")
	}
}
