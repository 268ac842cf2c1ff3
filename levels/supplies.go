package levels

import "tiptoe/levels/spec"

// Supplies counts the player's ways to get out of trouble.
type Supplies = spec.Supplies
