package pose

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/snapshot"
)

// Pose is a place and a unit direction. A zero Facing means none.
type Pose struct {
	Place  geom.Vec
	Facing geom.Vec
}

// Table holds a pose for each thing, by [fact.ID.Index]. The zero value is empty.
type Table struct {
	// Rows is open so that batch systems can read and move things in place.
	// Give a thing its first pose with [Table.Set].
	Rows []Pose
	// owners holds whose each row was last set, since an index is reused after its thing is removed.
	owners []fact.ID

	spareRows, spareOwners snapshot.Spare
}

// Set gives a thing its pose, growing the table as needed. It ignores the zero ID.
func (t *Table) Set(id fact.ID, p Pose) {
	if id.IsZero() {
		return
	}
	*column.Ensure(&t.Rows, id.Index()), *column.Ensure(&t.owners, id.Index()) = p, id
}

// Of returns a thing's pose, or the zero pose if it has none. A removed thing
// keeps its last pose until another thing gets one at the same index.
func (t *Table) Of(id fact.ID) Pose {
	i := id.Index()
	if id.IsZero() || i >= len(t.Rows) || i < len(t.owners) && t.owners[i] != id && !t.owners[i].IsZero() {
		return Pose{}
	}
	return t.Rows[i]
}

// Snapshot returns a copy of the table.
func (t *Table) Snapshot() *Table {
	return &Table{Rows: snapshot.Clone(&t.spareRows, t.Rows), owners: snapshot.Clone(&t.spareOwners, t.owners)}
}

// Restore puts back the poses of a snapshot, which stays usable.
func (t *Table) Restore(saved *Table) {
	t.Rows, t.owners = append(t.Rows[:0], saved.Rows...), append(t.owners[:0], saved.owners...)
}
