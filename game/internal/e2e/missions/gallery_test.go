package missions_test

import "testing"

func TestTheGalleryIsWonFromTheAlleyByPuttingOutLamps(t *testing.T) {
	win(t, "gallery", "Ghost",
		walkTo(2, 4), sneakTo(6, 4),
		// The sentry goes up one side of the screen to his lamp, and the thief down the other.
		sneakTo(7, 7), press("Put out"), sneakTo(6, 13), sneakTo(8, 11), sneakTo(12, 12),
		// Both of the rotunda's lamps must be out at once.
		sneakTo(16, 11), press("Put out"), sneakTo(20, 15), sneakTo(24, 13), sneakTo(23, 12), press("Put out"), sneakTo(20, 11), sneakTo(26, 11),
		sneakTo(28, 10), sneakTo(32, 10), sneakTo(30, 8), sneakTo(33, 6),
		sneakTo(25, 1), sneakTo(15, 1), sneakTo(10, 3), walkTo(1, 1),
	)
}

func TestTheGalleryIsWonFromTheFrontDoorByTakingDownItsSentries(t *testing.T) {
	win(t, "gallery", "Shadow",
		sneakTo(7, 24), sneakTo(14, 23), sneakTo(19, 23), press("Put out"), sneakTo(20, 21), sneakTo(20, 17),
		sneakTo(16, 12), sneakTo(16, 6), sneakTo(19, 5), press("Take down"), sneakTo(20, 11), sneakTo(26, 11),
		sneakTo(28, 10), sneakTo(32, 10), sneakTo(26, 11), sneakTo(14, 11),
		sneakTo(12, 15), sneakTo(10, 16), sneakTo(9, 16), press("Take down"), sneakTo(8, 11), walkTo(1, 1),
	)
}
