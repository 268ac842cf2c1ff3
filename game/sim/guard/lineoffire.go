package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
)

// lineOfFire finds guards who stand in the way of a shot or a blow.
type lineOfFire struct {
	sys    *core.Systems
	roster *Roster
	nearby []fact.ID
}

// blocked reports whether a guard on its feet comes within a margin of the
// line from another to a place. One who is on that place is the target.
func (l *lineOfFire) blocked(id fact.ID, aim geom.Vec, margin float32) bool {
	from, width := l.sys.Place(id), core.GuardRadius+margin
	length, way := from.Dist(aim), aim.Sub(from).Unit()
	l.nearby = l.sys.Nav.Near(from.Lerp(aim, 0.5), geom.Mul(length, 0.5)+width, l.nearby[:0])
	return slices.ContainsFunc(l.nearby, func(other fact.ID) bool {
		offset := l.sys.Place(other).Sub(from)
		ahead := way.Dot(offset)
		return ahead > 0 && ahead < length-core.GuardRadius && geom.Abs(way.Cross(offset)) < width && !l.roster.IsDown(other)
	})
}
