package game

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"testing"

	"tiptoe/levels"
)

func TestTheListHasTheCampaignFirstWithEachLevelsGuards(t *testing.T) {
	var out bytes.Buffer
	var list levelList
	if status := run([]string{"-list", "-json"}, &out, io.Discard); status != done || json.Unmarshal(out.Bytes(), &list) != nil {
		t.Fatalf("status %d with %s", status, &out)
	}
	city := slices.Index(list.Levels, listedLevel{"city", "City", 10_000, false})
	if city < 5 || list.Levels[0].ID != "tutorial" {
		t.Fatalf("got %+v", list)
	}
	for _, listed := range list.Levels[:city] {
		if level, err := levels.Open(listed.ID, levels.Options{Guards: levels.OwnGuards}); err != nil || len(level.Guards) != listed.Guards || !listed.Campaign {
			t.Errorf("%+v is wrong (%v)", listed, err)
		}
	}
	for _, args := range [][]string{{"-list", "fortress"}, {"-skill", "medium"}, {"-skill", "easy", "-bench"}} {
		if status := run(args, io.Discard, io.Discard); status != badUsage {
			t.Errorf("%v: status %d", args, status)
		}
	}
}
