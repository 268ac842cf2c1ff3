package view

// AlertLevel is a step of a place's alert. Replays store its number.
type AlertLevel uint8

// The steps. What the guards do at each is in their tree files.
const (
	Quiet AlertLevel = iota
	Uneasy
	Watchful
	Lockdown
)

// String returns the step's name.
func (l AlertLevel) String() string {
	return [...]string{"Quiet", "Uneasy", "Watchful", "Lockdown"}[min(l, Lockdown)]
}

// Warning tells the player what has changed.
func (l AlertLevel) Warning() string {
	return [...]string{
		Uneasy:   "Word has got round. Every guard is wary.",
		Watchful: "They know there is a thief. The loot is being guarded, and patrols carry lamps.",
		Lockdown: "Lockdown. The exits are manned, doors are bolted, and rooms are swept in pairs.",
	}[min(l, Lockdown)]
}
