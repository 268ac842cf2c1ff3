package settings_test

import (
	"os"
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

func TestAResultOnTheEarlierVersionOfAJobIsKeptApart(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.json")
	must(t, err)
	folder, fortress := folderWith(t, string(text)), settings.BuiltInLevel("fortress")
	file, old := openQuietly(t, folder), settings.Result{Ticks: 7260, TimesSeen: 2, Takedowns: 1, Rating: "Prowler"}
	if best, won := file.BestOf(fortress); won {
		t.Errorf("%+v counts for today's job", best)
	}
	worse := settings.Result{Ticks: 9000, TimesSeen: 5, Rating: "Smash and grab"}
	file.Offer(fortress, worse)
	file.Achieve(fortress, settings.Progress{Haul: 10})
	must(t, file.Save())
	file = openQuietly(t, folder)
	best, _ := file.BestOf(fortress)
	if earlier, _ := file.EarlierBestOf(fortress); best != worse || earlier != old || file.Keys["use"] != "F" {
		t.Errorf("today's is %+v and the earlier one %+v", best, earlier)
	}
}

func TestEachSkillHasItsOwnResults(t *testing.T) {
	text, err := os.ReadFile("testdata/release-0.1.0.json")
	must(t, err)
	file, hall := openQuietly(t, folderWith(t, string(text))), settings.LevelFile("/tmp/heist/hall.txt", nil)
	file.Offer(hall.At(view.Easy), settings.Result{Ticks: 999})
	for skill, want := range map[view.Skill]int{view.Easy: 999, view.Normal: 388, view.Hard: 0} {
		if best, _ := file.BestOf(hall.At(skill)); best.Ticks != want {
			t.Errorf("at %v the best is %+v, want %d ticks", skill, best, want)
		}
	}
}

func TestChallengesAddUpOverRunsAndWindows(t *testing.T) {
	folder, bank := folderWith(t, `{"version": 1}`), settings.BuiltInLevel("mission3-bank")
	one, other := openQuietly(t, folder), openQuietly(t, folder)
	one.Achieve(bank, settings.Progress{Challenges: []levels.Challenge{levels.Unseen}, Haul: 700})
	other.Achieve(bank, settings.Progress{Challenges: []levels.Challenge{levels.Unseen, levels.AllLoot}, Haul: 300})
	must(t, one.Save())
	must(t, other.Save())
	file := openQuietly(t, folder)
	if got := file.ProgressOn(bank); !slices.Equal(got.Challenges, []levels.Challenge{levels.AllLoot, levels.Unseen}) || got.Haul != 700 {
		t.Errorf("got %+v", got)
	}
}

func TestASkillForOneSittingIsNotSavedButAChosenOneIs(t *testing.T) {
	folder := userfiles.Folder(t.TempDir())
	file := openQuietly(t, folder)
	file.Assume(view.Hard)
	for _, want := range []view.Skill{view.Normal, view.Easy} {
		must(t, file.Save())
		if got := openQuietly(t, folder).Skill; got != want {
			t.Errorf("saved %v, want %v", got, want)
		}
		file.Skill = view.Easy
	}
}

func TestAGhostComesBackOnlyForTheBestRunOnTheSameMap(t *testing.T) {
	file, level := openQuietly(t, folderWith(t, `{"version": 1}`)), settings.BuiltInLevel("city")
	var places []geom.Vec
	for tick := range 103 {
		places = append(places, geom.V(1000.5+0.09*float32(tick), 3.5))
	}
	file.Offer(level, settings.Result{Ticks: 102})
	must(t, file.SaveGhost(level, "plan", places))
	ghost := file.Ghost(level, "plan")
	if len(ghost) < len(places) {
		t.Fatalf("%d places came back", len(ghost))
	}
	for tick, place := range places {
		if ghost[tick].Dist(place) > 0.12 {
			t.Errorf("at tick %d it is at %v, not %v", tick, ghost[tick], place)
		}
	}
	if file.Ghost(level, "another") != nil {
		t.Error("it shows on another map")
	}
	if file.Offer(level, settings.Result{Ticks: 50}); file.Ghost(level, "plan") != nil {
		t.Error("it shows though it is no longer the best")
	}
}
