package menu

import (
	"testing"

	"tiptoe/game/window/catalog"
)

func TestTheUsersLevelsArePagedAfterTheBuiltInOnes(t *testing.T) {
	own := make([]catalog.Entry, levelsPerPage+1)
	own[levelsPerPage].Title = "last"
	pages := levelPages(catalog.BuiltIn(), own, "folder")
	if last := pages[len(pages)-1].entries; pages[0].entries[0] != catalog.BuiltIn()[0] || len(last) != 1 || last[0].Title != "last" {
		t.Errorf("the pages are %v", pages)
	}
}
