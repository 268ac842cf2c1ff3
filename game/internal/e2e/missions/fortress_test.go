package missions_test

import "testing"

func TestTheFortressIsWonThroughTheDrain(t *testing.T) {
	win(t, "fortress", "Ghost",
		walkTo(7, 83), walkTo(22, 77), sneakTo(22, 58), sneakTo(22, 44), walkTo(22, 20),
		// The chaplain's key, the chapel and the hall.
		walkTo(33, 16), sneakTo(38, 18), sneakTo(33, 16), walkTo(42, 14), walkTo(47, 14), sneakTo(47, 33), sneakTo(37, 46), sneakTo(37, 49), sneakTo(37, 46),
		sneakTo(47, 33), sneakTo(47, 20), sneakTo(56, 14),
		// The keep.
		sneakTo(67, 19), sneakTo(73, 21), sneakTo(73, 29), sneakTo(70, 34), sneakTo(73, 29), sneakTo(77, 18),
		// A camera watches the vault's plinth, so that one comes last.
		sneakTo(80, 21), sneakTo(87, 21), sneakTo(91, 21), sneakTo(93, 18), sneakTo(96, 17), sneakTo(100, 18), sneakTo(96, 17), sneakTo(93, 18),
		sneakTo(89, 17), sneakTo(87, 16), sneakTo(85, 16), sneakTo(81, 17), sneakTo(77, 18), walkTo(67, 19),
		// Along the north wall to the boat.
		sneakTo(62, 11), sneakTo(77, 10), sneakTo(85, 12), sneakTo(92, 12), sneakTo(100, 12), sneakTo(106, 12), sneakTo(114, 9), sneakTo(116, 10),
		walkTo(145, 12), sneakTo(150, 12), sneakTo(159, 13), walkTo(165, 18),
	)
}
