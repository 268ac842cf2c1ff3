// Package slot gives objects places that one agent at a time can use: the front
// of an armory, a seat, an alarm panel. A slot is a thing in the store with a
// pose, so a query can pick it and an agent can walk to it.
//
//   - Set up: [New], [System.Offer], [System.Add]. Remove a slot or its object
//     from the store.
//   - Find one: [System.FreeSlots] in a query.
//   - Use one: [System.Claim] on a branch, with a socket for [System.Using]
//     under it if the slot brings a subtree.
//   - Step in from game code: [System.SetEnabled], [System.Seize], [System.Move].
//   - See who has what: [System.Holder], [System.Held], [System.Claimed],
//     [System.In], [System.OnChange].
//
// There is nothing to update each tick: claims sleep on facts.
package slot
