package missions_test

import "testing"

func TestTheManorIsWonThroughTheMazeAndTheLibrary(t *testing.T) {
	win(t, "manor", "Ghost",
		walkTo(4, 34), walkTo(2, 28), walkTo(6, 24), walkTo(7, 22), walkTo(10, 24), walkTo(12, 22),
		walkTo(12, 17), press("Close"), sneakTo(12, 14), sneakTo(12, 12), walkTo(16, 6),
		sneakTo(18, 6), press("Close"), sneakTo(19, 5), sneakTo(25, 5), sneakTo(31, 4), sneakTo(31, 7), sneakTo(35, 9), sneakTo(38, 9),
		sneakTo(42, 9), sneakTo(40, 13), sneakTo(42, 9), sneakTo(37, 9),
		sneakTo(31, 7), sneakTo(27, 5), sneakTo(18, 6), walkTo(16, 5), walkTo(1, 2),
	)
}

func TestTheManorIsWonThroughTheKennelsAndTheKitchen(t *testing.T) {
	win(t, "manor", "Ghost",
		walkTo(27, 37), walkTo(36, 37), walkTo(54, 34), walkTo(53, 29), sneakTo(53, 26), sneakTo(59, 21), sneakTo(53, 23),
		sneakTo(53, 17), walkTo(51, 15), walkTo(49, 7), walkTo(46, 6),
		// Wait in the pantry until the trail is cold.
		sneakTo(44, 8), press("Hide"), wait(18), sneakTo(42, 9), sneakTo(40, 13), sneakTo(42, 9), sneakTo(37, 9),
		sneakTo(31, 7), sneakTo(31, 4), sneakTo(27, 5), sneakTo(18, 6),
		walkTo(12, 10), sneakTo(12, 14), sneakTo(12, 10), walkTo(1, 2),
	)
}
