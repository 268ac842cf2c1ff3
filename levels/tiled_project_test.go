package levels_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiptoe/levels"
	"tiptoe/levels/spec"
)

const examples = "../examples/tiled/"

// propertyType is a class or an enumeration of a Tiled project.
type propertyType struct {
	ID          int      `json:"id"`
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	StorageType string   `json:"storageType,omitempty"`
	Values      []string `json:"values,omitempty"`
	Color       string   `json:"color,omitempty"`
	DrawFill    bool     `json:"drawFill,omitempty"`
	UseAs       []string `json:"useAs,omitempty"`
	Members     []member `json:"members,omitempty"`
}

type member struct {
	Name  string          `json:"name"`
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
	Enum  string          `json:"propertyType,omitempty"`
}

func textMember(name, enum string) member { return member{name, "string", []byte(`""`), enum} }

func valueMember[T int | float32 | bool](name, tiledType string, value T) member {
	return member{name, tiledType, fmt.Append(nil, value), ""}
}

func class(name string, ink color.RGBA, members []member, uses ...string) propertyType {
	slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.Name, b.Name) })
	return propertyType{Name: name, Type: "class", Color: fmt.Sprintf("#ff%02x%02x%02x", ink.R, ink.G, ink.B), DrawFill: true, UseAs: uses, Members: members}
}

func guardMembers(walks bool, more ...member) []member {
	if walks {
		more = append(more, valueMember("patrol", "object", 0), textMember("wait", ""))
	}
	return append(more, textMember("facing", "direction"), textMember("name", ""), member{"tree", "file", []byte(`""`), ""}, textMember("with", ""))
}

func thingMembers(t levels.ThingType) (members []member) {
	for _, p := range t.Properties {
		m := textMember(p.Key, "")
		switch p.Field {
		case levels.FacingField:
			m.Enum = "direction"
		case levels.RadiusField:
			m = valueMember(p.Key, "float", t.Defaults.Radius)
		case levels.ValueField:
			m = valueMember(p.Key, "int", t.Defaults.Value)
		case levels.OpenField, levels.OptionalField:
			m = valueMember(p.Key, "bool", false)
		}
		members = append(members, m)
	}
	return members
}

// projectTypes gives each kind a class with the game's own defaults.
func projectTypes() []propertyType {
	enum := func(name string, values []string) propertyType {
		return propertyType{Name: name, Type: "enum", StorageType: "string", Values: values}
	}
	grey, supplies := color.RGBA{150, 160, 180, 255}, spec.DefaultSupplies
	types := []propertyType{
		enum("guard kind", nil), enum("direction", spec.Compass[:]), enum("palette", spec.PaletteNames()),
		class("level", grey, []member{
			valueMember("ambient", "float", 1), valueMember("coins", "int", spec.DefaultCoins),
			valueMember("smoke", "int", supplies.Smoke), valueMember("wedges", "int", supplies.Wedges), valueMember("shoves", "int", supplies.Shoves),
			textMember("name", ""), textMember("brief", ""), textMember("job", ""), textMember("walls", ""), textMember("palette", "palette"),
			textMember("clock_start", ""), textMember("clock_day", ""), {"kinds", "file", []byte(`""`), ""},
		}, "map"),
		class("player", color.RGBA{80, 240, 200, 255}, nil, "object", "tile"),
		class("wall", grey, nil, "object", "tile", "layer"),
		class("window", color.RGBA{110, 205, 245, 255}, nil, "object", "tile"),
		class("cover", color.RGBA{70, 112, 88, 255}, nil, "object", "tile"),
		class("guard", color.RGBA{255, 100, 100, 255}, guardMembers(true, textMember("kind", "guard kind")), "object", "tile"),
	}
	for _, t := range levels.BuiltInKinds().Guards {
		members := guardMembers(t.Walks, valueMember("range", "float", t.Sight.Range), valueMember("angle", "float", t.Sight.Angle))
		if !t.Walks {
			members = append(members, valueMember("sweep", "float", t.Sweep), valueMember("operator", "object", 0))
		}
		types[0].Values = append(types[0].Values, string(t.Kind))
		types = append(types, class(string(t.Kind), t.Color, members, "object", "tile"))
	}
	for _, t := range levels.BuiltInKinds().Things {
		types = append(types, class(string(t.Kind), t.Mark.Color, thingMembers(t), "object", "tile"))
	}
	return types
}

func TestTheTiledProjectIsMadeFromTheKinds(t *testing.T) {
	var lines [][]byte
	for i, p := range projectTypes() {
		p.ID = i + 1
		line, err := json.Marshal(p)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	wantFile(t, examples+"tiptoe.tiled-project", fmt.Sprintf("{\n  \"folders\": [\".\"],\n  \"propertyTypes\": [\n    %s\n  ]\n}\n", bytes.Join(lines, []byte(",\n    "))))
}

// resolved writes each class's members into its objects, as Tiled's export option "Resolve object types and properties" does.
func resolved(text string, types []propertyType) string {
	for _, p := range types {
		var members string
		for _, m := range p.Members {
			members += fmt.Sprintf(`<property name=%q type=%q value=%q/>`, m.Name, m.Type, strings.Trim(string(m.Value), `"`))
		}
		opening := regexp.MustCompile(`(<(object|map) [^>]*(type|class)="` + p.Name + `"[^>]*[^/]>)`)
		text = opening.ReplaceAllString(text, "${1}<properties>"+members+"</properties>")
	}
	return text
}

// oneGuardClass is how the project of 0.1.0 describes all guards.
var oneGuardClass = propertyType{Name: "guard", Type: "class", Members: []member{
	{"kind", "string", []byte(`"patroller"`), ""}, valueMember("range", "float", 8), valueMember("angle", "float", 90),
	valueMember("sweep", "float", 90), valueMember("operator", "object", 0), textMember("facing", ""),
}}

func TestTheStarterMapIsTheSameLevelHoweverItsClassesAreWritten(t *testing.T) {
	starter := string(read(t, examples+"starter.tmx"))
	asGuards := strings.NewReplacer(`type="patroller"`, `type="guard"`, `type="sentry"`, `type="guard"`,
		`<property name="facing"`, `<property name="kind" value="sentry"/><property name="facing"`).Replace(starter)
	want := open(t, examples+"starter.tmx", own)
	same(t, "its guards", fmt.Sprint(want.Guards[0].Kind, len(want.Guards[0].Patrol), want.Guards[1].Kind, want.Guards[1].Facing), "patroller4sentry180")
	for name, text := range map[string]string{
		"without its project":    starter,
		"resolved":               resolved(starter, projectTypes()),
		"in one class":           asGuards,
		"in one class, resolved": resolved(asGuards, []propertyType{oneGuardClass}),
	} {
		level := folder{"l.tmx": text, "tiles.tsx": string(read(t, examples+"tiles.tsx")), "tiles.png": string(read(t, examples+"tiles.png"))}.load(t, "l.tmx")
		same(t, name, description(level), description(want))
		same(t, name+": warnings", level.Warnings, nil)
	}
}

func project(t *testing.T, folders string, types ...propertyType) string {
	text, err := json.Marshal(types)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf(`{"folders": [%q], "propertyTypes": %s}`, folders, text)
}

func TestTheDefaultsOfAMapsOwnProjectApply(t *testing.T) {
	keen := propertyType{Name: "dog", Type: "class", Members: []member{valueMember("range", "float", 12)}}
	dogs := tmx(4, 1, objects("", `<object type="dog"/><object type="dog" x="10">`+property("range", "3")+`</object>`))
	for name, c := range map[string]struct {
		path, folders string
		want          float32
	}{
		"beside it":               {"maps/p.tiled-project", "elsewhere", 12},
		"above it":                {"p.tiled-project", "maps", 12},
		"above, for other maps":   {"p.tiled-project", "elsewhere", 5},
		"in another map's folder": {"other/p.tiled-project", ".", 5},
	} {
		guards := folder{"maps/l.tmx": dogs, c.path: project(t, c.folders, keen)}.load(t, "maps/l.tmx").Guards
		same(t, name, []float32{guards[0].Sight.Range, guards[1].Sight.Range}, []float32{c.want, 3})
	}
}

func TestAClassForAllGuardsLeavesEachKindItsOwnSightAndSaysSo(t *testing.T) {
	level := folder{"p.tiled-project": project(t, ".", oneGuardClass), "l.tmx": tmx(4, 1, objects("",
		`<object type="guard">`+property("kind", "dog")+`</object><object type="guard" x="10">`+property("facing", "south")+`</object>`))}.load(t, "l.tmx")
	same(t, "the dog's sight", level.Guards[0].Sight, levels.Sight{Range: 5, Angle: 120})
	same(t, "a guard with a facing", level.Guards[1].Kind, levels.Sentry)
	warns(t, level, "this dog has range 5 and angle 120", `give it the class "dog"`)
}
