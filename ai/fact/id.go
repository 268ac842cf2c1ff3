package fact

import "strconv"

// ID is a handle to an agent or any other thing in a [Store]. The zero ID is
// nobody. An index is reused after removal, but an old handle never equals the new one.
type ID struct {
	index      int32
	generation uint32
}

// Index is the thing's place in flat arrays. It is meaningless for the zero ID.
func (id ID) Index() int { return int(id.index) }

// IsZero reports whether the handle is nobody.
func (id ID) IsZero() bool { return id.generation == 0 }

// String formats the handle by its index.
func (id ID) String() string {
	if id.IsZero() {
		return "nobody"
	}
	return "#" + strconv.Itoa(id.Index())
}
