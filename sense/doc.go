// Package sense turns poses, noises and touches into facts: what each agent
// sees, hears, feels and was told, where it last was, and how sure the agent is.
//
// A [System] belongs to one goroutine. Separate systems may run at the same time.
//
// # Set up
//
// Make a system with [New] and call [System.Update] on every tick. Give an agent
// eyes or a camera with [Sense.AddSensor], ears with [System.SetHearing], and
// touch or sharing with [Sense.Give]. Choose sides with [System.SetTeam].
// [System.SetEnabled] knocks an agent out and wakes it again.
//
// # Give agents something to perceive
//
// [System.Show] and [System.Hide] say what can be seen. [System.MakeNoise],
// [System.Touched], [System.Collide] and [System.Share] are delivered by the next
// Update. [Sense.Tell] informs any number of agents at once.
//
// # Read what they know
//
// Trees watch [Sense.Percepts] and [System.Bands], most simply through
// [Sense.Senses], [Sense.Remembers] and [System.AtLeast]. Queries use
// [System.ActiveHostiles], [System.RememberedHostiles], [Sense.Generator] and
// [Sense.Perceives]. Game code follows [System.Events] and [System.BandChanges],
// and asks [System.Recall], [System.IsActive] and [Sense.Watchers].
//
// # Change the rules
//
// Each find is gathered, occluded, classified, committed and at last forgotten.
// [System.NewSense] adds a way to gather, [System.AddOccluder] blocks rays,
// [Sense.AddClassifier] vetoes or rejudges, and [Sense.SetMemory] and
// [System.Forget] decide how long it stays. [System.SetMeter] tunes awareness.
//
// # Draw, debug and rewind
//
// [System.Views] gives each sensor's eye and [Cone], whose outline is the one
// that detection uses. [System.Stats] counts the work. [System.Snapshot] and
// [System.Restore] save and rewind.
package sense
