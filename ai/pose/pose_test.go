package pose_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

func TestAThingWithoutAPoseHasTheZeroOne(t *testing.T) {
	var poses pose.Table
	facts := fact.NewStore()
	before, placed, after := facts.Spawn(), facts.Spawn(), facts.Spawn()
	want := pose.Pose{Place: geom.V(1, 2)}
	poses.Set(placed, want)
	if poses.Of(placed) != want || poses.Of(before) != (pose.Pose{}) || poses.Of(after) != (pose.Pose{}) {
		t.Errorf("the poses are %v", poses.Rows)
	}
}

func TestNobodyDoesNotShareTheFirstThingsPose(t *testing.T) {
	var poses pose.Table
	first, want := fact.NewStore().Spawn(), pose.Pose{Place: geom.V(1, 2)}
	poses.Set(first, want)
	poses.Set(fact.ID{}, pose.Pose{Place: geom.V(9, 9)})
	if poses.Of(first) != want || poses.Of(fact.ID{}) != (pose.Pose{}) {
		t.Errorf("the first is at %v, and nobody at %v", poses.Of(first), poses.Of(fact.ID{}))
	}
}

func TestASnapshotSharesNothingWithItsTable(t *testing.T) {
	var poses pose.Table
	facts := fact.NewStore()
	first, want := facts.Spawn(), pose.Pose{Place: geom.V(1, 2)}
	poses.Set(first, want)
	saved := poses.Snapshot()
	for range 2 {
		later := facts.Spawn()
		poses.Set(first, pose.Pose{})
		poses.Set(later, want)
		if poses.Restore(saved); poses.Of(first) != want || poses.Of(later) == want {
			t.Errorf("the poses are %v", poses.Rows)
		}
	}
}

func TestAThingDoesNotShareThePoseOfAnotherAtItsIndex(t *testing.T) {
	var poses pose.Table
	facts := fact.NewStore()
	old, oldPose, newPose := facts.Spawn(), pose.Pose{Place: geom.V(1, 2)}, pose.Pose{Place: geom.V(3, 4)}
	poses.Set(old, oldPose)
	saved := poses.Snapshot()
	facts.Remove(old)
	next := facts.Spawn()
	want := func(when string, ofOld, ofNext pose.Pose) {
		if poses.Of(old) != ofOld || poses.Of(next) != ofNext {
			t.Errorf("%s the old thing is at %v, and the new at %v", when, poses.Of(old), poses.Of(next))
		}
	}
	want("after the spawn", oldPose, pose.Pose{})
	poses.Set(next, newPose)
	want("after Set", pose.Pose{}, newPose)
	poses.Restore(saved)
	want("after Restore", oldPose, pose.Pose{})
}

func ExampleTable() {
	var poses pose.Table
	guard := fact.NewStore().Spawn()
	poses.Set(guard, pose.Pose{Place: geom.V(2, 2), Facing: geom.Heading(90)})

	row := &poses.Rows[guard.Index()]
	row.Place = row.Place.Add(row.Facing.Scale(1.5))
	fmt.Println(poses.Of(guard).Place)
	// Output: (2.0, 3.5)
}
