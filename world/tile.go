package world

// Tile is what a cell of the map is made of.
type Tile uint8

// The tiles. Outside the map everything is Wall.
const (
	Floor  Tile = iota
	Wall        // Blocks movement, sight, light and sound.
	Door        // Walkable. While closed it blocks the player, sight and light, and muffles sound.
	Window      // Blocks movement and muffles sound, but not sight or light.
	Cover       // Blocks movement, and hides whoever crouches just behind it.
)

// Walkable reports whether a route may cross the tile.
func (t Tile) Walkable() bool { return t == Floor || t == Door }
