package levels_test

import (
	"bytes"
	"image"
	"maps"
	"slices"
	"testing"

	"tiptoe/levels"
)

// fuzz wants any text either refused by its file's name, or loaded as a level
// that the game can run and that can be saved and loaded again.
func fuzz(f *testing.F, name string, beside folder, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		files := folder{name: text}
		maps.Copy(files, beside)
		level, err := files.open(name, own)
		if err != nil {
			mentions(t, err, name)
			return
		}
		stranded := slices.ContainsFunc(level.Guards, func(g levels.Guard) bool { return !level.Walkable(g.At) })
		if stranded || !level.Walkable(level.Player) || len(level.Tiles) != level.Width*level.Height {
			t.Fatalf("the level cannot be played: %+v", level)
		}
		if level.Art != nil {
			level.Art.Draw(image.NewRGBA(image.Rect(-8, -8, 40, 40)))
		}
		saved := levels.Marshal(level)
		back, err := levels.Parse("saved.yaml", saved, level.Trees, own)
		if err != nil || !bytes.Equal(levels.Marshal(back), saved) {
			t.Fatalf("it does not load back (error: %v):\n%s", err, saved)
		}
	})
}

func FuzzMapText(f *testing.F) {
	fuzz(f, "l.txt", nil, "#####\n#P.$#\n#GDcE\n=LHA!\n", "\ufeff\r\n . \r\n\tG")
}

func FuzzYAML(f *testing.F) {
	fuzz(f, "l.yaml", folder{"t.yaml": "tree: x"}, gatehouse,
		room+"guards:\n- &a {at: [2, 1], kind: camera, operator: 2, tree: t.yaml}\n- *a\n- crowd: |\n    2,2+1s 3,2\nthings: [{at: [0, 0], kind: door, open: yes}]",
		room+`briefing: Go.
par: 1m
challenges: [under_par]
goals: [{kind: steal, target: Opal}, {kind: tail, target: Ann, for: 3s, then: true}, {kind: get_out}]
clock: {start: "8:00", day: 90s}
palette: {like: bank, wall: "#102030"}
legend: {b: {kind: bed, facing: up}, l: {kind: lamp, radius: 2}}
decor: [{kind: grass}, {kind: rug, room: [1, 1]}, {kind: sofa, at: [2, 2], to: [3, 2]}]
kinds: {cook: {like: dog, speed: 0.9, look: {costume: cook}, with: {a: [1, 1]}, spellings: [chef]}}
guards: [{name: Ann, kind: chef, at: [2, 1], with: {b: 2s}}]`)
}

func FuzzMovingAI(f *testing.F) {
	fuzz(f, "l.map", nil, "type octile\nheight 2\nwidth 3\nmap\n.@.\nGST\n")
}

func FuzzTiled(f *testing.F) {
	beside := artful(f)
	seed := beside["l.tmx"]
	delete(beside, "l.tmx")
	beside["t.tx"] = `<template><object type="guard"><polyline points="0,0 20,5"/></object></template>`
	beside["p.tiled-project"] = `{"propertyTypes": [{"name": "dog", "type": "class", "members": [{"name": "range", "type": "float", "value": 3}]}]}`
	fuzz(f, "l.tmx", beside, seed,
		tmx(4, 2, property("walls", "a, no_collision")+csvLayer("a", "1,0,0,0,0,0,0,0")+`<layer name="start" mode="overlay"><data encoding="csv">0,1,0,0,0,0,0,0</data></layer>`+
			objects("no_collision", `<object id="2" x="19" width="2" height="20"/><object type="dog"><properties><property name="patrol" type="list">
			<item type="object" value="2"/><item value="[1, 1]"/></property></properties></object><object x="30">`+property("decor", "bed")+`</object>`)),
		tmx(2, 1, packedLayer("zlib", packed(f, "zlib", []uint32{0, 1}))+`<layer><data><tile/><tile gid="1"/></data></layer>`),
		tmx(4, 4, `<group offsetx="3">`+objects("walls", `<object template="t.tx"/><object width="9" height="22" rotation="9"><ellipse/></object>
			<object type="door" width="10" height="20"><properties><property name="key" value="a"/></properties></object>`)+
			`<imagelayer repeatx="1"><image source="tall.png" trans="000000"/></imagelayer></group>`),
		infinite(tmj(2, 2, `{"type":"tilelayer","name":"walls","chunks":[{"x":-2,"y":0,"width":2,"height":2,"data":[0,1,0,0]}]},
			{"type":"objectgroup","objects":[{"id":1,"type":"guard","polygon":[{"x":-9,"y":1}],"properties":[{"name":"sight","value":{"range":2}}]}]}`)))
}
