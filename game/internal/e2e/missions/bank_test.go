package missions_test

import "testing"

func TestTheBankIsWonThroughTheOfficesByTimingTheCameras(t *testing.T) {
	win(t, "bank", "Ghost",
		// The archive and the manager's key.
		sneakTo(4, 38), sneakTo(4, 20), sneakTo(6, 20), sneakTo(7, 10), sneakTo(11, 4), sneakTo(7, 10), sneakTo(7, 22),
		// The tellers' cash.
		sneakTo(8, 24), sneakTo(18, 24), sneakTo(19, 22), sneakTo(20, 24), sneakTo(26, 24), sneakTo(30, 26), sneakTo(35, 29), sneakTo(42, 28), sneakTo(35, 29), sneakTo(33, 26),
		// The vault, by its front door.
		sneakTo(42, 22), sneakTo(42, 17), sneakTo(35, 12), sneakTo(38, 13), sneakTo(46, 12), sneakTo(49, 12), sneakTo(46, 12), sneakTo(42, 17),
		sneakTo(42, 22), sneakTo(29, 25), sneakTo(26, 24), sneakTo(20, 24), sneakTo(19, 22), sneakTo(16, 17), sneakTo(10, 22), sneakTo(4, 20), sneakTo(2, 2),
	)
}

func TestTheBankIsWonThroughTheGarageByTakingDownTheOperators(t *testing.T) {
	win(t, "bank", "Shadow",
		walkTo(13, 48), sneakTo(23, 48), sneakTo(30, 48), sneakTo(39, 48), sneakTo(51, 48), sneakTo(66, 48), walkTo(80, 43), sneakTo(80, 39), sneakTo(72, 40), sneakTo(64, 40),
		sneakTo(60, 40), press("Take down"), sneakTo(60, 37), sneakTo(57, 33), sneakTo(54, 29), sneakTo(42, 28), sneakTo(53, 28), sneakTo(55, 25), sneakTo(64, 22),
		sneakTo(59, 19), press("Take down"), sneakTo(64, 23), sneakTo(68, 22), sneakTo(74, 21), sneakTo(78, 22), sneakTo(72, 21), sneakTo(66, 21),
		sneakTo(66, 12), sneakTo(63, 7), sneakTo(56, 5), sneakTo(42, 8), walkTo(35, 12), walkTo(49, 12), walkTo(42, 8), sneakTo(56, 5),
		sneakTo(64, 5), sneakTo(72, 10), sneakTo(78, 13), sneakTo(84, 8), sneakTo(83, 2),
	)
}
