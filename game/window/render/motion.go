package render

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/paint"
)

// leap is a distance in tiles that nothing walks in a tick or a frame.
const leap = 1.5

// motion smooths what the match changes in steps.
type motion struct {
	before []pose.Pose
	// walks are by [fact.ID.Index], and swings by the number of the prop.
	walks, swings []track
	frame         int
}

// track is the state of a walk or of a door's swing.
type track struct {
	place geom.Vec
	// turns counts pairs of steps.
	turns float32
	// level eases to how fast a figure moves, or how open a door is.
	level float32
	ticks float64
	frame int
}

func (m *motion) reset() {
	m.before = m.before[:0]
	m.frame += 2
}

func (m *motion) remember(scene view.Scene) { m.before = scene.Poses(m.before[:0]) }

// between returns the pose the share alpha of the way from the remembered one to now.
func (m *motion) between(id fact.ID, now pose.Pose, alpha float32) pose.Pose {
	if id.Index() >= len(m.before) {
		return now
	}
	before := m.before[id.Index()]
	if before.Place.DistSq(now.Place) > leap*leap {
		return now
	}
	now.Place = before.Place.Lerp(now.Place, alpha)
	if before.Facing != now.Facing && before.Facing.Dot(now.Facing) > 0 {
		now.Facing = before.Facing.Lerp(now.Facing, alpha).Unit()
	}
	return now
}

// track returns a thing's track and the ticks since the last frame. A thing
// that the last frame did not draw is fresh.
func (m *motion) track(tracks *[]track, index int, ticks float64) (t *track, elapsed float32, fresh bool) {
	t = column.Ensure(tracks, index)
	elapsed, fresh = float32(max(ticks-t.ticks, 0)), t.frame == 0 || t.frame < m.frame-1
	t.ticks, t.frame = ticks, m.frame
	return t, elapsed, fresh
}

// stride returns where a figure is in its walk, from -1 to 1. Feet keep pace with the ground covered.
func (m *motion) stride(id fact.ID, place geom.Vec, ticks float64) float32 {
	const tilesATurn, easeTicks = 1.5, 5
	t, elapsed, fresh := m.track(&m.walks, id.Index(), ticks)
	if moved := t.place.Dist(place); fresh || moved > leap {
		t.turns, t.level = paint.Scatter(geom.C(id.Index(), 0)), 0
	} else if elapsed > 0 {
		t.turns = paint.Fract(t.turns + moved/tilesATurn)
		t.level = paint.Lerp(t.level, paint.Clamp(moved/elapsed*float32(fact.Second)), paint.Clamp(elapsed/easeTicks))
	}
	t.place = place
	return t.level * paint.Wave(t.turns)
}

// swing returns how open a door is drawn, from 0 to 1. It gets there even while the match is paused.
func (m *motion) swing(door int, open bool, ticks float64) float32 {
	const swingTicks = 8
	t, elapsed, fresh := m.track(&m.swings, door, ticks)
	step := max(elapsed, 0.25) / swingTicks
	if fresh {
		step = 1
	}
	if !open {
		step = -step
	}
	t.level = paint.Clamp(t.level + step)
	return paint.EaseInOut(t.level)
}
