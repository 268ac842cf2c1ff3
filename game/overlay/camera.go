package overlay

import (
	"math"

	"tiptoe/ai/geom"
)

// cameraMode is who steers the camera.
type cameraMode uint8

const (
	// withGame leaves it to the game.
	withGame cameraMode = iota
	onAgent
	// onLevel keeps the whole level between the panels, as they open and close.
	onLevel
	free
)

// cameraControl steers the game's camera while the game does not.
type cameraControl struct {
	*selection
	mode cameraMode
	// uncovered returns the pixels that are clear of the panels.
	uncovered func() geom.Rect
}

func (c *cameraControl) giveBack() { c.mode = withGame }

func (c *cameraControl) toggleFollow() {
	if c.mode == onAgent {
		c.mode = free
	} else if c.number != nobody {
		c.mode = onAgent
	}
}

// reveal selects an agent, and follows it if it is out of sight.
func (c *cameraControl) reveal(number int) {
	c.number = number
	if id, present := c.game.Agents.ByNumber(number); present && c.mode != onLevel && !c.uncovered().Contains(c.Camera.ToScreen(c.Place(id, 1))) {
		c.mode = onAgent
	}
}

// centering returns the camera's centre that puts a place in the middle of what the panels leave free.
func (c *cameraControl) centering(place geom.Vec) geom.Vec {
	area, camera := c.uncovered(), c.Camera
	return place.Add(camera.Center.Sub(camera.ToWorld(area.Min.Lerp(area.Max, 0.5))))
}

func (c *cameraControl) levelSize() geom.Vec { return c.Area.Max.Sub(c.Area.Min) }

// wholeZoom is the zoom at which the level just fits between the panels.
func (c *cameraControl) wholeZoom() float32 {
	area, size := c.uncovered(), c.levelSize()
	return max(min((area.Max.X-area.Min.X)/size.X, (area.Max.Y-area.Min.Y)/size.Y), 0.05)
}

func (c *cameraControl) closestZoom() float32 { return float32(c.Camera.Height) / 6 }

func (c *cameraControl) showLevel() {
	c.mode, c.Camera.Zoom = onLevel, min(c.wholeZoom(), c.closestZoom())
	c.Camera.Center = c.centering(c.Area.Min.Lerp(c.Area.Max, 0.5))
}

// pan moves the level by some pixels, but never out of sight.
func (c *cameraControl) pan(pixels geom.Vec) {
	camera := c.Camera
	center := camera.Center.Sub(pixels.Scale(1 / camera.Zoom))
	limit := c.Area.Grow(c.Area.Max.Sub(c.centering(c.Area.Max)).Len())
	c.mode, camera.Center = free, geom.V(geom.Clamp(center.X, limit.Min.X, limit.Max.X), geom.Clamp(center.Y, limit.Min.Y, limit.Max.Y))
}

// zoom zooms by notches of the wheel, about a pixel or the agent who is followed.
func (c *cameraControl) zoom(notches float64, about geom.Vec) {
	camera := c.Camera
	if area := c.uncovered(); c.mode == onAgent {
		about = area.Min.Lerp(area.Max, 0.5)
	} else {
		c.mode = free
	}
	before := camera.ToWorld(about)
	wanted := camera.Zoom * float32(math.Pow(1.15, max(-3, min(notches, 3))))
	camera.Zoom = min(max(wanted, min(camera.Zoom, 0.7*c.wholeZoom())), c.closestZoom())
	camera.Center = camera.Center.Add(before.Sub(camera.ToWorld(about)))
}

func (c *cameraControl) update() {
	const ease = 0.2
	if c.mode == onLevel {
		c.showLevel()
	} else if c.mode == onAgent && c.number == nobody {
		c.mode = free
	}
	if c.agent != nil && c.mode == onAgent {
		place := c.Place(c.agent.ID, c.Clock.Alpha(1))
		c.Camera.Center = c.Camera.Center.Lerp(c.centering(place), min(1, ease*float32(max(1, c.Clock.Speed))))
	}
}
