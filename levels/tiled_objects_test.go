package levels_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

func TestAFilePropertyIsRelativeToTheFileThatHoldsIt(t *testing.T) {
	const tree = `<properties><property name="tree" type="file" value="lazy.tree.yaml"/></properties>`
	for folderName, object := range map[string]string{"sets": `<object gid="1" y="10"/>`, "parts": `<object template="parts/g.tx"/>`} {
		level := folder{
			"sets/g.tsx":                   `<tileset tilewidth="10" tileheight="10"><tile id="0" type="guard">` + tree + `</tile></tileset>`,
			"parts/g.tx":                   `<template><object type="guard">` + tree + `</object></template>`,
			folderName + "/lazy.tree.yaml": "tree: stare",
			"l.tmx":                        tmx(2, 1, `<tileset firstgid="1" source="sets/g.tsx"/>`+objects("", object)),
		}.load(t, "l.tmx")
		same(t, object, level.Guards[0].Tree, folderName+"/lazy.tree.yaml")
	}
}

func TestAListOfObjectsIsAPatrol(t *testing.T) {
	maps := folder{
		"l.tmx": tmx(4, 1, objects("", `<object id="1" type="guard"><properties><property name="patrol" type="list">
			<item type="object" value="3"/><item type="Object" value="2"/></property></properties></object>
			<object id="2" x="10"/><object id="3" x="30">`+property("wait", "1s")+`</object>`)),
		"l.tmj": tmj(4, 1, `{"type":"objectgroup","objects":[{"id":2,"x":10},{"id":3,"x":30,"properties":[{"name":"wait","value":"1s"}]},
			{"id":1,"type":"guard","properties":[{"name":"patrol","type":"list","value":[{"type":"object","value":3},{"type":"OBJECT","value":2}]}]}]}`),
	}
	for name := range maps {
		same(t, name, maps.load(t, name).Guards[0].Patrol, []levels.Stop{{At: geom.C(3, 0), Wait: 60}, {At: geom.C(1, 0)}})
	}
}

func TestAnUnrotatedBoxFacesEastAndAPointLooksDownTheRoom(t *testing.T) {
	for object, want := range map[string]float32{`width="10" height="10"`: 0, `width="10" height="10" rotation="1"`: 1, ``: 180} {
		same(t, object, load(t, "l.tmx", tmx(9, 1, objects("", `<object type="sentry" x="70" `+object+`/>`))).Guards[0].Facing, want)
	}
}

func TestAnInfiniteMapGrowsToHoldItsObjectsWithoutMovingAnything(t *testing.T) {
	level := load(t, "l.tmx", infinite(tmx(9, 9, `<layer name="walls"><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,0</chunk></data></layer>`+
		objects("", `<object type="loot" x="15" y="5"/><object type="guard" x="-5" y="5"><polyline points="0,0 0,10"/></object>`))))
	same(t, "map", picture(level), "#...\n....\n")
	same(t, "things", level.Things, []levels.Thing{{Kind: levels.Loot, At: geom.C(3, 0)}})
	same(t, "patrol", level.Guards[0].Patrol, []levels.Stop{{At: geom.C(1, 0)}, {At: geom.C(1, 1)}})
}

func TestAnotherGamesPropertyIsWarnedOfOnceAndWithoutAFarFetchedGuess(t *testing.T) {
	signs := strings.Repeat(`<object type="sign">`+property("id", "7")+`</object>`, 3)
	level := load(t, "l.tmx", tmx(3, 1, objects("walls", `<object x="20"/>`)+player+objects("a", signs)))
	same(t, "warnings", level.Warnings, []string{`l.tmx:2: layer "a", object 0: unknown property "id" was ignored; the only one here is "text"`})
}

func TestAMissingTilesetOrTemplateCanBeToldFromOtherErrors(t *testing.T) {
	for _, body := range []string{`<tileset firstgid="1" source="gone.tsx"/>`, objects("", `<object template="gone.tx"/>`)} {
		if _, err := (folder{"l.tmx": tmx(1, 1, body)}).open("l.tmx", own); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestAnLDtkFileIsToldOfTheTiledExport(t *testing.T) {
	for _, name := range []string{"world.ldtk", "Level_0.ldtkl", "world.json"} {
		refused(t, name, fmt.Sprintf(`{"__header__": {"app": "LDtk"}, %q: []}`, "layerInstances"), name, "LDtk's Tiled export", ".tmx")
	}
}
