package levels

// The names of the spots that are drawn as furniture. A tree may look for them in any level, even one that has none.
const (
	Bed       = "bed"
	Seat      = "seat"
	Workplace = "workplace"
)
