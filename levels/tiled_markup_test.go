package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/levels"
)

func TestEveryKindOfGuardMarksAnObjectByClassTypeOrName(t *testing.T) {
	for _, kind := range []levels.GuardKind{levels.Patroller, levels.Sentry, levels.Camera, levels.Dog} {
		for _, attribute := range []string{"class", "type", "name"} {
			object := fmt.Sprintf(`<object %s=%q x="20" width="10" height="10"/>`, attribute, strings.ToUpper(string(kind)))
			guards := load(t, "l.tmx", tmx(4, 1, objects("", `<object type="player"/>`+object))).Guards
			if len(guards) != 1 || guards[0].Kind != kind || guards[0].At.X != 2 {
				t.Errorf("%s gives %+v", object, guards)
			}
		}
	}
	named := load(t, "l.tmx", tmx(4, 1, objects("", `<object type="guard" name="Dog"/>`)))
	same(t, "a guard named dog", named.Guards[0].Kind, levels.Dog)
}

func TestAnotherGamesViewIsNoCamera(t *testing.T) {
	for _, list := range []string{
		`<object name="Camera"/>`,
		`<object type="player"/><object name="Camera" width="80" height="45"/>`,
		`<object type="player"/><object name="Camera"><properties><property name="Zoom" value="2"/></properties></object>`,
	} {
		same(t, list, len(load(t, "l.tmx", tmx(4, 1, objects("", list))).Guards), 0)
	}
}

func TestAPathNamedPatrolIsAGuardOnlyIfNoGuardFollowsIt(t *testing.T) {
	const path = `<object id="2" name="Patrol" x="15" y="5"><polyline points="0,0 20,0"/></object>`
	const dog = `<object id="1" type="dog" x="15" y="5"><properties><property name="patrol" type="object" value="2"/></properties></object>`
	for list, kind := range map[string]levels.GuardKind{path: levels.Patroller, path + dog: levels.Dog} {
		if guards := load(t, "l.tmx", tmx(4, 1, objects("", list))).Guards; len(guards) != 1 || guards[0].Kind != kind || len(guards[0].Patrol) != 2 {
			t.Errorf("want one %v, got %+v", kind, guards)
		}
	}
}

func TestMarkupThatHasNoEffectIsWarnedOf(t *testing.T) {
	for body, want := range map[string]string{
		`<properties><property name="ambient" type="color" value="#ff203040"/></properties>`: `"ambient" is "#ff203040" and was ignored`,
		fmt.Sprintf(lampTiles, "") + csvLayer("a", "0,2"):                                    `layer "a": the tile of class "lamp" at [1, 0] is only a picture`,
	} {
		level := load(t, "l.tmx", tmx(2, 1, body))
		if warnings := strings.Join(level.Warnings, "\n"); !strings.Contains(warnings, want) || level.Ambient != 1 {
			t.Errorf("want %q, got ambient %v and:\n%s", want, level.Ambient, warnings)
		}
	}
}
