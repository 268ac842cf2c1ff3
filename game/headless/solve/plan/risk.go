package plan

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// Margins, in tiles, for what happens between two frames.
const (
	bodyRadius    = core.ThiefRadius + 0.1
	hearingMargin = 0.25
	// standingRoom is kept from a guard who stands, and elbowRoom from one who walks.
	standingRoom, elbowRoom = 0.68, 0.95
)

// Cause is what keeps the player from a cell.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	SeenNear
	SeenInLight // In the far zone of a cone, where darkness would hide the player.
	Heard
	InTheWay
	Beam
	Lock
)

// Ban is a place and a time that a route must keep away from, because it went badly there.
type Ban struct {
	Place    geom.Vec
	From, To fact.Tick
}

// presence is the player at one moment of a step.
type presence struct {
	place  geom.Vec
	tick   fact.Tick
	stance core.Stance
	// noise is how far its steps carry.
	noise float32
	// door is the index of the one that it holds open, or -1.
	door int
	// guiseKnown is set once the stance has its guise. Its light is negative until that is known.
	guiseKnown bool
}

// risk is what the guards would make of a presence.
type risk struct {
	// rate is the fastest at which a meter fills, and fatal is set for what no meter measures.
	rate  float32
	fatal bool
	cause Cause
	by    *Watcher
}

func (p *Planner) riskOf(me *presence) (worst risk) {
	const banReach = 0.8
	for _, ban := range p.bans {
		if me.tick >= ban.From && me.tick <= ban.To && ban.Place.DistSq(me.place) < banReach*banReach {
			return risk{fatal: true}
		}
	}
	now := p.Forecast.at(me.tick)
	me.stance.Light, me.guiseKnown = -1, false
	for _, i := range p.Forecast.around(now, me.place) {
		w := &now.watchers[i]
		gap := w.Place.DistSq(me.place)
		switch {
		case gap > w.concern:
			continue
		case w.Walks && (gap < standingRoom*standingRoom || w.Moving && gap < elbowRoom*elbowRoom):
			return risk{fatal: true, cause: InTheWay, by: w}
		case me.noise > 0 && w.Hears(me.place, me.noise):
			if _, fooled := p.fooled(now, w, me); !fooled {
				return risk{fatal: true, cause: Heard, by: w}
			}
		}
		if rate := p.noticeRate(now, w, me); rate > worst.rate {
			worst = risk{rate: rate, cause: SeenNear, by: w}
			if near := w.Cone.Range() * view.NearZone; gap > near*near {
				worst.cause = SeenInLight
			}
		}
	}
	return worst
}

// noticeRate is how fast a watcher's meter would fill.
func (p *Planner) noticeRate(now *frame, w *Watcher, me *presence) float32 {
	switch {
	case w.Cone == nil, !w.mightSee(me.place), p.overlooks(now, w, me), !p.ground.open.Clear(w.Place, me.place), !p.pastDoors(now, w.Place, me):
		return 0
	case me.stance.Gait == view.Sneak && p.ground.open.Covered(w.Place, me.place):
		return 0
	}
	if me.stance.Light < 0 {
		me.stance.Light = p.light(now, me)
	}
	glance := guard.Glance{Eye: w.Pose, Cone: w.Cone, Place: me.place, Stance: me.stance, Wary: w.Wary, Hunting: w.Hunting}
	if glance.InTheDark() {
		return 0
	}
	return glance.Rate()
}

// overlooks reports whether a watcher who has the player in view is fooled by its guise at that distance.
func (p *Planner) overlooks(now *frame, w *Watcher, me *presence) bool {
	const margin = 0.15
	scrutiny, fooled := p.fooled(now, w, me)
	return fooled && (scrutiny == 0 || w.Place.Dist(me.place) > scrutiny+margin)
}

// pastDoors reports whether a line that no wall blocks is clear of shut doors too.
func (p *Planner) pastDoors(now *frame, from geom.Vec, me *presence) bool {
	if p.ground.shut.Clear(from, me.place) {
		return true
	}
	steps := int(4*from.Dist(me.place)) + 1
	for i := range steps {
		if cell := from.Lerp(me.place, float32(i)/float32(steps)).Cell(); p.ground.shut.Tile(cell) == world.Door {
			if door := p.ground.doorAt[cell]; door != me.door && !now.open.Has(door) {
				return false
			}
		}
	}
	return true
}

func (p *Planner) light(now *frame, me *presence) float32 {
	light := p.match.World.Ambient()
	for _, lamp := range now.lamps {
		if gap := lamp.Place.DistSq(me.place); gap < lamp.Radius*lamp.Radius && p.ground.open.Clear(lamp.Place, me.place) && p.pastDoors(now, lamp.Place, me) {
			light += world.Falloff(geom.Sqrt(gap), lamp.Radius)
		}
	}
	return min(light, 1)
}
