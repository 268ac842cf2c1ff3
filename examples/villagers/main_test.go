package main

import "testing"

func Example() {
	main()
	// Output:
	//  8:59  Ada works, Bram works, Cora works
	//  9:59  Ada eats, Bram waits for a seat, Cora works
	// 10:59  Ada works, Bram eats, Cora works
	// 11:59  Ada works, Bram works, Cora works
	// 12:59  Ada works, Bram works, Cora works
	// 13:59  Ada hides on hearsay, Bram hides on hearsay, Cora hides from the wolf
	// 14:59  Ada works, Bram works, Cora hides from the wolf
	// 15:59  Ada works, Bram works, Cora works
	// 16:59  Ada works, Bram works, Cora eats
	// 17:59  Ada sleeps, Bram sleeps, Cora sleeps
}

func playUntil(t *testing.T, done func(*village) bool) *village {
	t.Helper()
	v, err := newVillage()
	if err != nil {
		t.Fatal(err)
	}
	for !done(v) {
		v.Step()
	}
	return v
}

func TestEveryoneGetsOutOfTheWolfsSight(t *testing.T) {
	v := playUntil(t, func(v *village) bool { return v.Now == wolfGoes })
	for _, person := range v.people {
		if place := v.Poses.Of(person.id).Place; v.land.Clear(v.Poses.Of(v.wolf).Place, place) {
			t.Errorf("%s stands in view at %v", person.name, place)
		}
	}
}

func TestTheTreesSleepAndThatChangesNothing(t *testing.T) {
	atDawn := func(*village) bool { return true }
	asleep, polled := playUntil(t, atDawn), playUntil(t, atDawn)
	polled.Trees.SetPolling(true)
	if asleep.playDay() != polled.playDay() || asleep.Nav.Stats() != polled.Nav.Stats() {
		t.Error("the day went differently when polled")
	}
	if few, all := asleep.Trees.Stats().Passes, polled.Trees.Stats().Passes; few*100 > all {
		t.Errorf("the sleeping trees took %d passes of %d", few, all)
	}
}
