// Package words holds the general words of guards' tree files: those that take
// whom or where as an argument. It uses only what any extension can.
package words

import "tiptoe/game/sim/guard"

// Add adds them all to a vocabulary. Messages go to the inboxes.
func Add(v *guard.Vocabulary, inboxes *Inboxes) {
	addGoTo(v)
	addFollow(v)
	addUse(v)
	addDoors(v)
	addWedges(v)
	addSummons(v)
	addPlayer(v)
	addNoticing(v)
	addLight(v)
	addMessages(v, inboxes)
	addDaytime(v)
	addPlaces(v)
	addPastimes(v)
	addShifted(v)
}
