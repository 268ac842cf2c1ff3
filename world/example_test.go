package world_test

import (
	"fmt"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func Example() {
	hall := world.New(5, 1, []world.Tile{world.Floor, world.Floor, world.Door, world.Floor, world.Floor})
	guard, thief := geom.V(0.5, 0.5), geom.V(4.5, 0.5)
	hall.AddLamp(guard, 8)
	for _, open := range []bool{false, true} {
		hall.SetOpen(geom.C(2, 0), open)
		hall.Spread(thief, 10)
		distance, _ := hall.SoundDistance(guard)
		fmt.Printf("seen: %v, lit: %.2f, heard from %.0f tiles\n", hall.Clear(guard, thief), hall.Light(thief), distance)
	}
	// Output:
	// seen: false, lit: 0.00, heard from 8 tiles
	// seen: true, lit: 0.56, heard from 4 tiles
}
