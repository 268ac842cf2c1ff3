package pose

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/internal/roster"
)

// Pose is a place and a unit direction. A zero Facing means none.
type Pose struct {
	Place  geom.Vec
	Facing geom.Vec
}

// Table holds a pose for each thing, by [fact.ID.Index]. The zero value is empty.
type Table struct {
	// Rows is open so that batch systems can read and move things in place.
	Rows []Pose
}

// Set gives a thing its pose, growing the table as needed. It ignores the zero ID.
func (t *Table) Set(id fact.ID, p Pose) {
	if id.IsZero() {
		return
	}
	t.Rows = roster.Extend(t.Rows, id.Index())
	t.Rows[id.Index()] = p
}

// Of returns a thing's pose, or the zero pose for the zero ID or an index that
// never had one. A row outlives its thing, so Set the pose of each new one.
func (t *Table) Of(id fact.ID) Pose {
	if id.IsZero() || id.Index() >= len(t.Rows) {
		return Pose{}
	}
	return t.Rows[id.Index()]
}

// Snapshot returns a copy of every pose.
func (t *Table) Snapshot() []Pose { return slices.Clone(t.Rows) }

// Restore puts back the poses of a snapshot, which stays usable.
func (t *Table) Restore(rows []Pose) { t.Rows = append(t.Rows[:0], rows...) }
