package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

const player = `<objectgroup><object type="player" x="15" y="5"/></objectgroup>`

func property(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
}

// warns checks that a level's warnings have all the parts.
func warns(t *testing.T, level *levels.Level, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if all := strings.Join(level.Warnings, "\n"); !strings.Contains(all, part) {
			t.Errorf("the warnings lack %q:\n%s", part, all)
		}
	}
}

// painted loads a map of one row whose tiles have a picture, so that it has no warning about that.
func painted(t *testing.T, width int, body string, options levels.Options) *levels.Level {
	t.Helper()
	const tiles = `<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="t.png"/></tileset>`
	level, err := folder{"t.png": noise(t, 10, 10), "l.tmx": tmx(width, 1, tiles+body)}.open("l.tmx", options)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestANameThatSaysItBlocksMarksALayerAnObjectOrAProperty(t *testing.T) {
	for want, names := range map[string][]string{
		"#..\n": {"blocker", "MAP_COLLISION_LAYER", "IsBlocking", "trees_blocking", "house-collisions", "ObjectsOnCollide", "Solid Tiles", "obstacles2", "impassable", "not walkable"},
		"...\n": {"nonblocking", "no_collision", "water_NonBlocking", "collision-free", "wall_decor", "Wallpaper", "consolidated", "blocks", "walkable"},
	} {
		for _, name := range names {
			for bearer, body := range map[string]string{
				"a tile layer":    csvLayer(name, "1,0,0"),
				"a group":         fmt.Sprintf(`<group name=%q>%s</group>`, name, csvLayer("a", "1,0,0")),
				"an object layer": objects(name, `<object width="10" height="10"/>`),
				"an object":       objects("a", fmt.Sprintf(`<object name=%q width="10" height="10"/>`, name)),
				"a property":      `<tileset firstgid="1"><tile id="0">` + property(name, "true") + `</tile></tileset>` + csvLayer("a", "1,0,0"),
			} {
				same(t, bearer+" called "+name, picture(load(t, "l.tmx", tmx(3, 1, body+player))), want)
			}
		}
	}
}

func TestANamedLayerAddsToTilesThatAreSolidThemselves(t *testing.T) {
	const tiles = `<tileset firstgid="1"><tile id="1"><objectgroup><object width="10" height="10"/></objectgroup></tile></tileset>`
	same(t, "map", picture(load(t, "l.tmx", tmx(3, 1, tiles+csvLayer("trees_blocking", "1,0,0")+csvLayer("props", "0,0,2")+player))), "#.#\n")
}

func TestArtCalledWallThatCutsTheFloorIsNamedWithItsCure(t *testing.T) {
	layers := csvLayer("Wall", "0,0,0,1,0,1") + objects("Collisions", `<object x="50" width="10" height="10"/>`) + player
	level := painted(t, 6, layers, own)
	same(t, "map", picture(level), "...#.#\n")
	warns(t, level, `both layer "Wall" and layer "Collisions" give walls`, "[4, 0]", `set the map's property "walls" to "Collisions"`)
	for list, want := range map[string]string{"Collisions": ".....#\n", "wall, collisions": "...#.#\n"} {
		level = painted(t, 6, property("walls", list)+layers, own)
		same(t, list, picture(level), want)
		same(t, list+": warnings", level.Warnings, nil)
	}
	warns(t, painted(t, 6, property("walls", "Colisions")+layers, own), `unknown layer "Colisions"; did you mean "Collisions"?`)
}

func TestWithoutWallsTheLikelyLayersAreNamed(t *testing.T) {
	for _, name := range []string{"Inner Walls 2", "Walkable", "fences", "Layer 3"} {
		others := csvLayer("Ground", "1,1,1") + csvLayer("no_collision", "1,0,0")
		if name != "Layer 3" {
			others += csvLayer("Above", "1,0,0")
		}
		warns(t, painted(t, 3, others+csvLayer(name, "1,0,0")+player, own), fmt.Sprintf("(the walls may be in layer %q)", name), `the map's property "walls"`)
	}
}

func TestInAMapFromTheStarterOnlyThePlainNamesMarkWalls(t *testing.T) {
	text := strings.Replace(tmx(3, 1, csvLayer("walls", "1,0,0")+csvLayer("obstacles", "0,0,1")+player), "<map ", `<map class="level" `, 1)
	level := load(t, "l.tmx", text)
	same(t, "map", picture(level), "#..\n")
	warns(t, level, `layer "obstacles" is not taken for walls`)
}

func TestAThinShapeAlongAWallOrTheBorderAddsNothing(t *testing.T) {
	for _, object := range []string{
		`x="0" y="10"><polyline points="0,0 30,0"/>`, `x="0" y="10" width="30" height="2">`, `x="0" y="0"><polyline points="0,0 0,30 30,30 30,0"/>`,
	} {
		level := load(t, "l.tmx", tmx(3, 3, csvLayer("walls", "1,1,1,0,0,0,0,0,0")+objects("collisions", "<object "+object+"</object>")))
		same(t, object, picture(level), "###\n...\n...\n")
	}
}

func TestASmallPropFillsAboutItsOwnArea(t *testing.T) {
	for x := 10; x < 20; x++ {
		for y := 10; y < 20; y++ {
			chair := fmt.Sprintf(`<object x="%d" y="%d" width="8.75" height="12.5"/>`, x, y)
			if walls := strings.Count(picture(load(t, "l.tmx", tmx(5, 5, objects("collisions", chair)))), "#"); walls < 1 || walls > 2 {
				t.Errorf("%s makes %d walls", chair, walls)
			}
		}
	}
}

func TestAnAssumedStartIsWhereTheMapsOwnGameHasIt(t *testing.T) {
	for _, body := range []string{
		objects("a", `<object name="Spawn Point" x="45"/>`),
		objects("a", `<object type="spawn" x="25"/>`) + objects("Player-Spawn-Location", `<object x="45"/>`),
		objects("a", `<object name="start" x="5"/>`) + csvLayer("start", "0,0,0,0,1"),
	} {
		level := painted(t, 5, csvLayer("walls", "1,0,0,0,0")+body, own)
		same(t, body, level.Player, geom.C(4, 0))
		warns(t, level, "a start is assumed at [4, 0]")
	}
}

func TestNobodyIsPlacedInTheVoidRoundAnotherGamesRooms(t *testing.T) {
	walls := csvLayer("walls", "0,0,0,0,0,0,1,0,0,0")
	level := painted(t, 10, csvLayer("floor", "0,0,0,0,0,1,0,1,1,1")+walls, levels.Options{Guards: 2})
	if left := min(level.Player.X, level.Guards[0].At.X, level.Guards[1].At.X); left < 7 {
		t.Errorf("somebody starts in column %d", left)
	}
	same(t, "the start where no floor is painted", painted(t, 10, walls, own).Player, geom.C(1, 0))
}
