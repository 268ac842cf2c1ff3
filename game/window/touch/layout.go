package touch

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
)

// Button is one of the buttons on the screen.
type Button uint8

// The buttons.
const (
	Use Button = iota
	Takedown
	Throw
	Peek
	Smoke
	Wedge
	Shove
	Pause
	ButtonCount
)

// String returns the button's label.
func (b Button) String() string {
	return [ButtonCount]string{"Use", "Grab", "Coin", "Peek", "Smoke", "Wedge", "Shove", "Pause"}[b]
}

// Circle is a part of the screen, in pixels. One that is not shown has no radius.
type Circle struct {
	Center geom.Vec
	Radius float32
}

// Layout says where the controls are. The zero value has none.
type Layout struct {
	// Scale is the size of a point in pixels.
	Scale   float32
	Circles [ButtonCount]Circle
	// Rest is where the stick waits for a thumb, with the radius beyond which it runs.
	Rest Circle
	// Upright is set if the controls leave the whole foot of the screen free, and not just its middle.
	Upright bool
	screen  geom.Vec
}

// Arrange returns the layout for a screen of some pixels. It has a button for a coin or a tool only while the player has one.
func Arrange(screen geom.Vec, scale float32, player view.Player) Layout {
	wide, upright := min(scale, screen.X/720, screen.Y/340), min(scale, screen.X/390, screen.Y/600)
	l := Layout{Scale: max(wide, upright), Upright: screen.Y > screen.X && upright >= wide || upright > wide, screen: screen}
	floor, pauseY, tools := screen.Y, float32(30), []geom.Vec{{X: 216, Y: 40}, {X: 212, Y: 100}, {X: 194, Y: 158}}
	if l.Upright { // Pause goes under the minimap.
		floor, pauseY, tools = screen.Y-76*l.Scale, 132, []geom.Vec{{X: 42, Y: 208}, {X: 102, Y: 208}, {X: 162, Y: 208}}
	}
	// Places are in points from the bottom right.
	put := func(b Button, at geom.Vec, radius float32) {
		l.Circles[b] = Circle{geom.V(screen.X, floor).Sub(at.Scale(l.Scale)), radius * l.Scale}
	}
	put(Use, geom.V(56, 60), 38)
	put(Takedown, geom.V(142, 48), 33)
	put(Peek, geom.V(48, 142), 27)
	if player.Coins > 0 {
		put(Throw, geom.V(126, 130), 31)
	}
	// A tool keeps its place when another runs out, so that a thumb can learn it.
	for i, count := range [...]int{player.Supplies.Smoke, player.Supplies.Wedges, player.Supplies.Shoves} {
		if count > 0 {
			put(Smoke+Button(i), tools[i], 27)
		}
	}
	l.Circles[Pause] = Circle{geom.V(screen.X-30*l.Scale, pauseY*l.Scale), 22 * l.Scale}
	l.Rest = Circle{geom.V(104*l.Scale, floor-100*l.Scale), runsBeyond * l.Scale}
	return l
}

// buttonAt returns the button whose edge is nearest to a pixel, since a thumb often lands just outside.
func (l *Layout) buttonAt(pixel geom.Vec) (button Button, found bool) {
	least := 12 * l.Scale
	for b, circle := range l.Circles {
		if away := pixel.Dist(circle.Center) - circle.Radius; circle.Radius > 0 && away < least {
			button, found, least = Button(b), true, away
		}
	}
	return button, found
}

func (l *Layout) startsStick(pixel geom.Vec) bool {
	return l.Rest.Radius > 0 && pixel.X < l.screen.X/2
}
