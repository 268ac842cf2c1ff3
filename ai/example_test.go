package ai_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
)

type meadow struct{}

func (meadow) Size() (width, height int) { return 16, 16 }
func (meadow) Walkable(geom.Cell) bool   { return true }

const dog = `
queries:
  cat: {from: "percepts(sight, hostile)"}
tree:
  forever:
    select:
      - when: senses(sight, hostile) > 0
        do: [query(cat), "go_after(cat, speed=4, within=1)", wait(forever)]
      - ["go_to([8, 2])", wait(forever)]
`

func Example() {
	sys := ai.New(ai.Config{Map: meadow{}, Seed: 1})
	mind, err := sys.LoadTree("dog.tree.yaml", []byte(dog), nil)
	if err != nil {
		log.Fatal(err)
	}
	sys.Spawn(ai.Agent{Pose: pose.Pose{Place: geom.V(1.5, 2.5)}, Radius: 0.3, Team: 1, Sight: sense.NewSensor(6), Tree: mind.Tree})
	sys.Spawn(ai.Agent{Pose: pose.Pose{Place: geom.V(10.5, 4.5)}, Radius: 0.3, Team: 2})

	sys.Events.Listen(func(e event.Event) {
		if e.Type == event.Task && strings.HasPrefix(e.Name, "go_") {
			fmt.Println(e.Name, e.Kind)
		}
	})
	for range 5 * fact.Second {
		sys.Step()
	}
	// Output:
	// go_to start
	// go_to cancelled
	// go_after start
	// go_after success
}

func TestAFactOfTheGamesIsSetFromTextOnlyIfThatIsSafe(t *testing.T) {
	sys := ai.New(ai.Config{})
	id := sys.Spawn(ai.Agent{})
	ammo, night := fact.New[int](sys.Facts, "ammo"), fact.NewShared[bool](sys.Facts, "night")
	fact.New[float32](sys.Facts, "pace")
	for _, refused := range [][2]string{{"ammo", "1.5"}, {"ammo", "99999999999"}, {"night", "1"}, {"pace", "NaN"}, {"awareness", "9"}, {"sight", "1"}, {"amo", "1"}} {
		if err := sys.SetFact(id, refused[0], refused[1]); err == nil || !strings.Contains(err.Error(), refused[0]) {
			t.Errorf("%v gives %v", refused, err)
		}
	}
	if sys.SetFact(id, "Ammo", "-6") != nil || sys.SetFact(id, "night", "true") != nil || ammo.Peek(id) != -6 || !night.Peek() {
		t.Errorf("ammo is %d, and night %v", ammo.Peek(id), night.Peek())
	}
}
