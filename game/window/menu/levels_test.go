package menu

import (
	"testing"

	"tiptoe/game/window/catalog"
	"tiptoe/game/window/input"
)

func TestTheUsersLevelsArePagedAfterTheBuiltInOnes(t *testing.T) {
	own := make([]catalog.Entry, levelsPerPage+1)
	own[levelsPerPage].Title = "last"
	pages := levelPages(catalog.BuiltIn(), own, "folder")
	if last := pages[len(pages)-1].entries; pages[0].entries[0] != catalog.BuiltIn()[0] || len(last) != 1 || last[0].Title != "last" {
		t.Errorf("the pages are %v", pages)
	}
}

func TestErrorsDoNotPileUp(t *testing.T) {
	menus := Stack{Input: new(input.Devices)}
	menus.Push(&Menu{})
	for range 3 {
		menus.ShowError("This level did not load", "Why")
	}
	if menus.Pop(); len(menus.menus) != 1 {
		t.Errorf("%d menus are left, want the one under the errors", len(menus.menus))
	}
}
