package levels_test

import (
	"encoding/json"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

func withThings(types ...levels.ThingType) levels.Options {
	return levels.Options{Guards: levels.OwnGuards, Things: types}
}

var vane = levels.ThingType{Kind: "vane", Properties: []levels.Property{
	{Key: "facing", Field: levels.FacingField}, {Key: "height", Field: levels.RadiusField, Min: 1, Max: 3},
}}

func TestAnAddedKindBelongsOnlyToTheLevelsThatAskForIt(t *testing.T) {
	files := folder{"l.yaml": "map: P.\nthings: [{at: [1, 0], kind: vane, height: 4}]"}
	_, err := files.open("l.yaml", withThings(vane))
	mentions(t, err, `l.yaml:2: height is "4"; write a number from 1 to 3`)
	_, err = files.open("l.yaml", own)
	mentions(t, err, `unknown kind of thing "vane"`)
}

func TestATiledObjectsRotationIsItsFacing(t *testing.T) {
	level, err := folder{"l.tmx": tmx(2, 1, objects("", `<object type="Vane" rotation="-90"/>`))}.open("l.tmx", withThings(vane))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "things", level.Things, []levels.Thing{{Kind: "vane", Facing: 270}})
}

func TestAnAddedKindCannotTakeAWordOrASymbol(t *testing.T) {
	for want, kind := range map[string]levels.ThingType{
		`"Hide"`: {Kind: "a", Spellings: []string{"Hide"}}, `"wall"`: {Kind: "wall"}, `"dog"`: {Kind: "dog"}, `""`: {},
		"'L'": {Kind: "a", Symbol: 'L'}, "'#'": {Kind: "a", Symbol: '#'}, "'é'": {Kind: "a", Symbol: 'é'},
	} {
		_, err := folder{"l.txt": "P"}.open("l.txt", withThings(kind))
		mentions(t, err, want, "taken")
	}
}

func TestStoredKindsAreWordsOrTheirOldNumbers(t *testing.T) {
	var stored struct {
		Things []levels.Thing
		Guards []levels.Guard
	}
	if err := json.Unmarshal([]byte(`{"Things": [{"Kind": 9}, {"Kind": "coin"}], "Guards": [{"Kind": 3}, {"Kind": "dog"}]}`), &stored); err != nil {
		t.Fatal(err)
	}
	same(t, "things", stored.Things, []levels.Thing{levels.NewThing(levels.Coin, geom.Cell{}), {Kind: levels.Coin}})
	same(t, "guards", stored.Guards, []levels.Guard{{Kind: levels.Dog}, {Kind: levels.Dog}})
	if json.Unmarshal([]byte("10"), new(levels.ThingKind)) == nil {
		t.Error("a number that was never a kind is read")
	}
}
