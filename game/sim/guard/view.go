package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/sense"
)

// View is a guard as a player may see it.
type View struct {
	ID     fact.ID
	Number int
	Kind   levels.GuardKind
	pose.Pose
	Sight levels.Sight
	Mood  actor.Mood
	// Awareness runs from 0 to 1. A camera shows its operator's while it has the player.
	Awareness float32
	Activity  actor.Activity
	Progress  float32
	// Aim is where a guard who is taking aim will hit.
	Aim geom.Vec
	// Blind is set for one who is down, and for a camera whose operator is.
	Down, Wary, Blind bool
}

// View describes a guard.
func (g *Garrison) View(id fact.ID) View {
	r := g.record(id)
	v := View{
		ID: id, Number: int(r.number), Kind: r.spec.Kind, Pose: g.Poses.Of(id), Sight: r.spec.Sight,
		Activity: r.activity, Down: r.down, Blind: r.down, Wary: g.facts.wary.Peek(id),
	}
	if r.down {
		return v
	}
	mind := id
	if !r.viewer.IsZero() && r.viewer != id {
		if v.Blind = g.record(r.viewer).down; v.Blind || !g.inCameraView(r) {
			return v
		}
		mind = r.viewer
	}
	v.Mood, v.Awareness = g.mood(mind), g.Senses.Awareness(mind)
	if r.activity != actor.Idle {
		v.Progress = min(1, float32(g.Now-r.since)/float32(max(1, r.span)))
		v.Aim, _ = g.intruderPlace(id)
	}
	return v
}

func (g *Garrison) inCameraView(camera *record) bool {
	if !g.Senses.Sight.IsActive(camera.viewer, g.Player.ID) {
		return false
	}
	view, _ := g.Senses.View(camera.sensor)
	place := g.Place(g.Player.ID)
	return view.LoseCone.Overlaps(view.Eye, place, actor.PlayerRadius) && g.World.Clear(view.Eye.Place, place)
}

func (g *Garrison) mood(id fact.ID) actor.Mood {
	band := g.Senses.Bands().Peek(id)
	switch role := g.Roles.Peek(g.Slots.Held(id)); {
	case band == sense.Alert && g.Senses.Sight.IsActive(id, g.Player.ID):
		return actor.Alert
	case g.facts.hunting.Peek(id):
		return actor.Searching
	case band > sense.Calm, g.facts.lead.Peek(id) != noLead, len(g.scent.Percepts().Peek(id)) > 0,
		role == actor.BodyRole, role == actor.DarkLampRole:
		return actor.Suspicious
	}
	return actor.Calm
}

// In appends the guards who are in an area.
func (g *Garrison) In(area geom.Rect, dst []View) []View {
	for _, id := range g.numbered {
		if !id.IsZero() && area.Contains(g.Place(id)) {
			dst = append(dst, g.View(id))
		}
	}
	return dst
}

// Near appends the guards and cameras within a radius of a place.
func (g *Garrison) Near(place geom.Vec, radius float32, dst []fact.ID) []fact.ID {
	dst = g.Nav.Near(place, radius, dst)
	for _, camera := range g.cameras {
		if g.Place(camera).DistSq(place) <= radius*radius {
			dst = append(dst, camera)
		}
	}
	return dst
}
