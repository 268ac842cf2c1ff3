package check

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

func TestGuardsWhoSeeFarOrStandStillTakeFewerLooks(t *testing.T) {
	c := coverage{level: &levels.Level{Width: 200, Height: 200, Guards: make([]levels.Guard, 100)}}
	walk, stand := []leg{{to: geom.V(1, 0)}}, []leg{{}}
	looks := func(reach float32, legs []leg) int {
		return c.looksFor(&levels.Guard{Sight: levels.Sight{Range: reach, Angle: 90}}, legs)
	}
	if got := [...]int{looks(8, walk), looks(100, walk), looks(4096, walk), looks(100, stand)}; got != [...]int{maxLooks, 12, 3, 1} {
		t.Errorf("looks: %v", got)
	}
}
