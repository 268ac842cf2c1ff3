package render

import (
	"cmp"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	// Cones begin to thin out from fewCones in view, and do so in full from manyCones.
	fewCones, manyCones = 12, 24
	// faintest is what is left of a cone that does not matter to the player.
	faintest = 0.1
	// fooledCone is what is left of the cone of a guard whom the player's guise fools.
	fooledCone = 0.22
)

// focus is the place that danger is measured from: the player's, or else the middle of the screen.
func (f *frame) focus() (place geom.Vec, isPlayer bool) {
	if id := f.thief.ID; !id.IsZero() {
		if place = f.scene.Pose(id).Place; f.view.Contains(place) {
			return place, true
		}
	}
	return f.cam.Center, false
}

// isOnlooker reports whether somebody is a calm civilian who does not mind the player, and so needs no cone.
func isOnlooker(g *view.Guard) bool {
	return g.Fooled && g.Mood == view.Calm && g.Look.Figure == levels.CivilianFigure
}

// coneStrength returns how firmly to draw a guard's cone among some number. In a crowd it fades as the
// player gets further beyond its reach, and a civilian's does so at once. That of one who has noticed the player never does.
func coneStrength(g *view.Guard, player geom.Vec, cones int) float32 {
	if g.Mood == view.Alert || g.Mood == view.Calm && g.Awareness > 0 {
		return 1
	}
	if g.Fooled {
		return fooledCone
	}
	from, to := float32(3), float32(7)
	if g.Look.Figure == levels.CivilianFigure {
		from, to = 0, 1.5
	}
	return paint.Lerp(1, faintest, paint.Ramp(fewCones, manyCones, float32(cones))*paint.Ramp(from, to, g.Place.Dist(player)-g.Sight.Range))
}

// byUrgency sorts guards so that those who matter most to somebody at a place come first.
func byUrgency(guards []view.Guard, place geom.Vec) {
	slices.SortFunc(guards, func(a, b view.Guard) int {
		return cmp.Or(cmp.Compare(remoteness(&a, place), remoteness(&b, place)), cmp.Compare(a.Number, b.Number))
	})
}

// remoteness is a guard's distance in tiles, plus some for each step by which it is less of a danger.
func remoteness(g *view.Guard, place geom.Vec) float32 {
	steps := float32(2)
	switch {
	case g.Activity == view.RaisingAlarm:
		steps = -2
	case g.Mood == view.Alert || g.Mood == view.Calm && g.Awareness > 0:
		steps = 0
	case g.Mood != view.Calm || g.Keen:
		steps = 1
	}
	return g.Place.Dist(place) + 10*steps
}
