package check

import (
	"maps"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// access works out where the player can get to, picking up keys on the way.
// Its nodes are the regions between locked doors, and those doors.
type access struct {
	regions *levels.Regions
	// doors are the locked ones, whose nodes are the negative numbers: ^index.
	doors  []levels.Thing
	doorAt map[geom.Cell]int
	links  map[int][]int
	keysIn map[int][]string
	progress
}

// progress is what the player has reached and found.
type progress struct {
	reached map[int]bool
	holds   map[string]bool
	// blocked lists the doors met without their key, by key.
	blocked map[string][]int
}

func newAccess(level *levels.Level) *access {
	a := &access{
		regions: level.Regions(level.Unlocked()),
		doorAt:  map[geom.Cell]int{}, links: map[int][]int{}, keysIn: map[int][]string{},
		progress: progress{reached: map[int]bool{}, holds: map[string]bool{}, blocked: map[string][]int{}},
	}
	for _, thing := range level.Things {
		if thing.Locked() {
			a.doorAt[thing.At] = ^len(a.doors)
			a.doors = append(a.doors, thing)
		}
	}
	for i, door := range a.doors {
		for _, step := range geom.Sides {
			if beside := a.node(door.At.Add(step)); beside != 0 {
				a.links[^i], a.links[beside] = append(a.links[^i], beside), append(a.links[beside], ^i)
			}
		}
	}
	for _, thing := range level.Things {
		if thing.Kind == levels.Key {
			a.keysIn[a.node(thing.At)] = append(a.keysIn[a.node(thing.At)], thing.Name)
		}
	}
	a.explore(a.progress, a.node(level.Player))
	return a
}

// node returns 0 for a solid tile.
func (a *access) node(c geom.Cell) int {
	if door, locked := a.doorAt[c]; locked {
		return door
	}
	return a.regions.Of(c)
}

func (a *access) reaches(c geom.Cell) bool { return a.reached[a.node(c)] }

// explore extends a progress from a node, locked or not.
func (a *access) explore(t progress, from int) {
	for todo := []int{from}; len(todo) > 0; todo = todo[1:] {
		node := todo[0]
		if t.reached[node] {
			continue
		}
		t.reached[node] = true
		for _, key := range a.keysIn[node] {
			t.holds[key] = true
			todo = append(todo, t.blocked[key]...)
			delete(t.blocked, key)
		}
		for _, next := range a.links[node] {
			if next >= 0 || t.holds[a.doors[^next].Name] {
				todo = append(todo, next)
			} else {
				key := a.doors[^next].Name
				t.blocked[key] = append(t.blocked[key], next)
			}
		}
	}
}

// ownDoor finds a door that stands between the player and the key that opens it.
func (a *access) ownDoor(key levels.Thing) (geom.Cell, bool) {
	trial := progress{maps.Clone(a.reached), maps.Clone(a.holds), maps.Clone(a.blocked)}
	trial.holds[key.Name] = true
	for _, door := range a.blocked[key.Name] {
		if a.explore(trial, door); trial.reached[a.node(key.At)] {
			return a.doors[^door].At, true
		}
	}
	return geom.Cell{}, false
}
