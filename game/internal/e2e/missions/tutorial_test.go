package missions_test

import "testing"

func TestTheTutorialIsWonByDoingAsItsSignsSay(t *testing.T) {
	player := win(t, "tutorial", "Prowler",
		walkTo(10, 2), walkTo(13, 6),
		// Round the lamp, past the clerk's back and along the counter.
		walkTo(17, 9), walkTo(25, 9), walkTo(30, 6),
		sneakTo(36, 6), sneakTo(44, 6), sneakTo(47, 7), sneakTo(47, 16),
		walkTo(45, 20), press("Put out"), walkTo(31, 20),
		sneakTo(28, 20), sneakTo(24, 20), throwAt(22, 13), sneakTo(20, 20), sneakTo(15, 16),
		sneakTo(11, 16), press("Take down"), press("Drag"), sneakTo(14, 20), press("Drop"),
		sneakTo(10, 16), sneakTo(7, 16), sneakTo(3, 25),
		// Be seen, and get away.
		openly(walkTo(10, 27)), openly(wait(1)), openly(runTo(21, 33)), press("Hide"), wait(30),
		sneakTo(25, 30), sneakTo(29, 25), sneakTo(33, 29), sneakTo(34, 28), sneakTo(45, 29), walkTo(55, 32),
	)
	if seen := player.Status().TimesSeen; seen == 0 {
		t.Error("the strongroom's guard never saw the player")
	}
}
