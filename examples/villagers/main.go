// Villagers is a small text game made from the ai and sense packages alone.
// Three villagers work, take turns at a table, hide from a wolf and go to bed.
// It brings its own map (land.go), sense (smell.go) and kind of node (daylight.go).
package main

import (
	"fmt"
	"log"
	"strings"
)

func main() {
	v, err := newVillage()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(v.playDay())
}

// playDay runs from dawn to nightfall, and tells how things stand at the end of each hour.
func (v *village) playDay() string {
	var story strings.Builder
	for v.Now < dusk+hour {
		v.Step()
		if v.Now%hour == 0 {
			fmt.Fprintf(&story, "%2d:59  %s\n", v.Now/hour-1, v.scene())
		}
	}
	return story.String()
}

func (v *village) scene() string {
	var parts []string
	for _, person := range v.people {
		parts = append(parts, person.name+" "+v.doing.Peek(person.id))
	}
	return strings.Join(parts, ", ")
}
