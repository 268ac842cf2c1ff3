package missions_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// cloister has a squad that stands behind the thief, so that only an order can put anybody ahead of him.
const cloister = `
map: |
  ##########################################
  #........................................#
  #........................................#
  #.....#######....########....#######.....#
  #.....#######....########....#######.....#
  #........................................#
  #.......P................................#
  #........................................#
  #.....#######....########....#######.....#
  #.....#######....########....#######.....#
  #........................................#
  #...............................E........#
  ##########################################
guards:
  - {at: [4, 6], facing: east, tree: hunter.tree.yaml, with: {captain: true}}
`

// outcome is how a hunt went, summed over seeds. Those not behind drew level with the thief or got ahead.
type outcome struct{ came, notBehind, exitsManned int }

// huntInCloister has a thief be seen, and then stroll to the far end.
func huntInCloister(t *testing.T, tree string, captainDown bool) (o outcome) {
	t.Helper()
	text := cloister
	for i := range 9 {
		text += fmt.Sprintf("  - {at: [%d, %d], facing: east, tree: hunter.tree.yaml}\n", 1+i/3, 5+i%3)
	}
	level := simtest.Level(t, text, levels.TreeFile{Name: "hunter.tree.yaml", Text: "include: sentry.tree.yaml\n" + tree})
	for seed := range uint64(10) {
		s := simtest.Start(t, level, sim.Options{Mode: sim.Practice, Seed: seed})
		if captainDown {
			s.Edit(sim.KnockOut(0))
		}
		came, ahead, walker := map[fact.ID]bool{}, map[fact.ID]bool{}, pilot.New(s.Match)
		for walker.HeadFor(geom.C(36, 6)); !walker.Arrived() && s.Now < 30*fact.Second; s.Do(walker.Steer(view.Sneak)) {
			for _, id := range s.Guards.Near(s.Here(), 6, nil) {
				if !s.Guards.IsDown(id) {
					came[id], ahead[id] = true, ahead[id] || s.Place(id).X > s.Here().X
				}
			}
		}
		o.came += len(came)
		for _, was := range ahead {
			if was {
				o.notBehind++
			}
		}
		if slices.ContainsFunc(s.Log, func(e sim.Event) bool { return strings.HasPrefix(e.Name, "stand_watch") }) {
			o.exitsManned++
		}
	}
	return o
}

func TestOrdersPutHuntersAheadOfTheThiefAndACaptainGivesMostOfThem(t *testing.T) {
	led := huntInCloister(t, "", false)
	leaderless := huntInCloister(t, "", true)
	unordered := huntInCloister(t, "subtrees: {command_the_hunt: wait(forever), stand_in_for_captain: wait(forever)}", false)
	t.Logf("with a captain %+v, with him down %+v, with no orders %+v", led, leaderless, unordered)
	if 3*led.notBehind < led.came || led.exitsManned < 10 {
		t.Error("a captain should put a third of his men ahead, and one on the exit")
	}
	if 3*leaderless.notBehind > 2*led.notBehind || leaderless.exitsManned > 0 {
		t.Error("taking the captain out should cost a third of those ahead, and the exit")
	}
	if 2*unordered.notBehind > leaderless.notBehind || unordered.exitsManned > 0 {
		t.Error("without orders, hardly anybody should get ahead")
	}
}
