package sense_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
)

// yard returns a guard who faces east and an intruder four tiles ahead.
func yard() (facts *fact.Store, poses *pose.Table, guard, intruder fact.ID) {
	facts, poses = fact.NewStore(), &pose.Table{}
	guard, intruder = facts.Spawn(), facts.Spawn()
	poses.Set(guard, pose.Pose{Facing: geom.Heading(0)})
	poses.Set(intruder, pose.Pose{Place: geom.V(4, 0)})
	return facts, poses, guard, intruder
}

func Example() {
	facts, poses := fact.NewStore(), &pose.Table{}
	guard, intruder := facts.Spawn(), facts.Spawn()
	poses.Set(guard, pose.Pose{Place: geom.V(0, 0), Facing: geom.Heading(0)})
	poses.Set(intruder, pose.Pose{Place: geom.V(4, 0)})

	senses := sense.New(facts, poses, sense.Config{})
	senses.SetTeam(guard, 1)
	senses.Sight.AddSensor(guard, sense.NewSensor(8))
	senses.SetHearing(guard, 10)

	senses.SetTeam(intruder, 2)
	senses.Show(intruder, sense.Target{Radius: 0.3})
	senses.MakeNoise(sense.Noise{Source: intruder, Place: geom.V(4, 0)})

	for now := range 6 * fact.Second {
		senses.Update(now)
		for _, e := range senses.Events() {
			fmt.Println(now, e.Sense.Name(), e.Kind, e.Attitude, e.Place)
		}
		for _, change := range senses.BandChanges() {
			fmt.Println(now, change.To)
		}
	}
	// Output:
	// 0 sight noticed hostile (4.0, 0.0)
	// 0 hearing noticed hostile (4.0, 0.0)
	// 13 suspicious
	// 43 alert
	// 300 hearing forgotten hostile (4.0, 0.0)
}

func ExampleSense_AddClassifier() {
	facts, poses, guard, intruder := yard()
	senses := sense.New(facts, poses, sense.Config{})
	senses.Sight.AddSensor(guard, sense.NewSensor(6))
	senses.Show(intruder, sense.Target{})
	isDark := func(place geom.Vec) bool { return place.X > 1 }

	senses.Sight.AddClassifier(func(c *sense.Candidate) {
		if isDark(c.Place) && c.Distance() > c.Cone.Range()/2 {
			c.Vetoed = true
		}
	})

	senses.Update(0)
	fmt.Println(senses.IsActive(guard, intruder))
	// Output: false
}

func ExampleSystem_NewSense() {
	facts, poses, dog, intruder := yard()
	senses := sense.New(facts, poses, sense.Config{})
	footprint := geom.V(-1, 1)

	scent := senses.NewSense(sense.Custom{
		Name: "scent", Memory: 8 * fact.Second, Sustained: true,
		Gather: func(l *sense.Look) {
			if l.Cone.Contains(l.Eye, footprint) {
				l.Add(intruder, footprint)
			}
		},
	})
	scent.AddSensor(dog, sense.Sensor{Range: 3, HalfAngle: 180, Every: 30})

	senses.Update(0)
	trace, _ := senses.Recall(dog, intruder)
	fmt.Println(scent.IsActive(dog, intruder), trace.Place)
	// Output: true (-1.0, 1.0)
}

func ExampleCone_Outline() {
	cone := sense.NewCone(10, 30)
	eye := pose.Pose{Place: geom.V(20, 20), Facing: geom.Heading(90)}
	for _, corner := range cone.Outline() {
		fmt.Println(eye.Place.Add(corner.Rotate(eye.Facing)))
	}
	// Output:
	// (25.0, 28.7)
	// (22.6, 29.7)
	// (20.0, 30.0)
	// (17.4, 29.7)
	// (15.0, 28.7)
}
