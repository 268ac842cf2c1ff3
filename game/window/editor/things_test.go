package editor_test

import (
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

func TestEveryKindOfThingIsPlacedSavedAndUndone(t *testing.T) {
	vane := levels.ThingType{Kind: "vane", Properties: []levels.Property{{Key: "facing", Field: levels.FacingField}}}
	options, at := levels.Options{Guards: levels.OwnGuards, Things: []levels.ThingType{vane}}, geom.C(4, 6)
	level := must(levels.Parse("rooms", []byte(rooms), nil, options))
	for _, kind := range level.Kinds.Things {
		r, want := newRig(level), kind.New(at)
		if kind.Has(levels.NameField) {
			want.Name = "brass: [1]"
		}
		if kind.Has(levels.TextField) {
			want.Text = "brass: [1]"
		}
		if kind.Has(levels.FacingField) {
			want.Facing = 270
		}
		before := r.text()
		wantNoError(t, r.AddThing(&kind, at, " brass: [1] ", 270))
		if saved := must(levels.Parse("saved", []byte(r.text()), nil, options)); !slices.Contains(saved.Things, want) {
			t.Errorf("the saved things %+v lack %+v", saved.Things, want)
		}
		if wantNoError(t, r.Undo()); r.text() != before {
			t.Errorf("undoing a %v leaves\n%s", kind.Kind, r.text())
		}
	}
}

func TestAKeyNeedsANameAndFitsItsDoorInAnyLetterCase(t *testing.T) {
	r := newRig(must(levels.Parse("rooms", []byte(rooms), nil, levels.Options{Guards: levels.OwnGuards})))
	key, door := r.match.Kinds.Thing(levels.Key), r.match.Kinds.Thing(levels.Door)
	wantRefusal(t, r.AddThing(key, geom.C(4, 6), " ", 0), "type the key's name first")
	wantNoError(t, r.AddThing(door, geom.C(15, 4), "Brass", 0), r.AddThing(key, geom.C(4, 6), "bRASS", 0))
	if things := r.Level().Things; !slices.Contains(things, levels.Thing{Kind: levels.Key, At: geom.C(4, 6), Name: "Brass"}) {
		t.Errorf("the things are %+v", things)
	}
}
