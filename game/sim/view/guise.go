package view

// Guise is what the player looks like to a guard. Replays store its number.
type Guise uint8

// The guises.
const (
	Undisguised Guise = iota
	Disguised         // In a uniform, and alone.
	InColumn          // Beside others in the same uniform.
	InCrowd           // Among civilians.
	Conspicuous       // Running, sneaking, dragging a body, or up to something.
	Trespassing       // In a room that is off limits.
)

// Passes reports whether the guise fools an ordinary guard at a distance.
func (g Guise) Passes() bool { return g == Disguised || g == InColumn || g == InCrowd }

// Scrutiny returns the tiles within which an ordinary guard sees through a guise that passes.
func (g Guise) Scrutiny(hunting bool) float32 {
	switch {
	case g == Disguised && hunting:
		return 4
	case g == Disguised:
		return 2
	case hunting:
		return 1.5
	}
	return 0
}
