package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
)

// aim returns where the player points: along the right stick, at the cursor, or ahead.
func (p *play) aim(g gesture) geom.Vec {
	const ahead, stickReach = 5, 9
	switch {
	case !g.look.IsZero():
		return p.player().Add(g.look.Scale(stickReach))
	case g.pointing:
		return p.camera.ToWorld(g.cursor)
	}
	return p.player().Add(p.facing().Scale(ahead))
}

func (p *play) moveCamera(g gesture) {
	if p.borrowed = p.overlay.OwnsCamera(); p.borrowed {
		p.rig.adopt(p.camera)
		return
	}
	p.rig.zoom(g.zoom())
	peeking := g.look
	switch {
	case p.intent.aiming:
		peeking = peeking.Scale(0.3)
	case g.held[peek] && g.pointing && ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight):
		fromMiddle := g.cursor.Sub(p.camera.Screen().Max.Scale(0.5)).Scale(3 / float32(p.camera.Height))
		peeking = fromMiddle.Scale(1 / max(1, fromMiddle.Len()))
	case g.held[peek]:
		peeking = p.facing()
	}
	p.rig.flank = p.flank()
	p.rig.follow(p.player(), peeking)
	p.frame(p.app.size, 1)
}

// flank returns the share of the window's width that a side panel of the overlay may take, with room to spare.
func (p *play) flank() float32 {
	const points = 410
	if !p.overlay.IsOpen() {
		return 0
	}
	return points * p.app.theme.Scale / float32(p.app.size.X)
}

func (p *play) facing() geom.Vec { return p.scene.Pose(p.scene.Player().ID).Facing }

func (p *play) listener() geom.Vec {
	if p.borrowed {
		return p.camera.Center
	}
	return p.player()
}
