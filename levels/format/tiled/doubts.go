package tiled

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/world"
)

// maxNamed is the most layers that a message names.
const maxNamed = 4

var (
	wallLike     = regexp.MustCompile(`(?i)wall|colli|block|bound|barrier`)
	obstacleLike = regexp.MustCompile(`(?i)border|fence|building|house|tree|rock|cliff|water|furniture|meta|physics|intgrid`)
	groundLike   = regexp.MustCompile(`(?i)ground|floor`)
)

// explain says what is in doubt about the walls, and how to settle it.
func (w *walls) explain() {
	layers := w.sourcesBy(byWallsLayer | byOtherLayer)
	switch {
	case !w.hasFloor() && len(w.sources) > 0:
		w.Log.Fail(0, fmt.Sprintf("the walls of %s leave the map no floor", describe(w.sources)),
			`erase them where there is floor, or name only the right layers in the map's property "walls"`)
	case w.leftNoFloor:
		w.Log.Warn(0, fmt.Sprintf("what is named as blocking would leave no floor, so it is not taken for walls%s", suggest(w.passedOver())), listThem)
	case !w.hasWalls && !w.hasObjects:
		w.Log.Warn(0, "the map has no Tiptoe markup, so it opens as a sandbox: all of it is assumed to be floor, and the player gets a start"+suggest(w.likely(true)),
			listThem+`, and add objects of class "player", "guard", "loot" and "exit"`)
	case !w.hasWalls:
		w.Log.Warn(0, "no walls are marked, so all of the map is assumed to be floor"+suggest(w.likely(true)), listThem)
	case w.listed != nil:
	case w.names.plainOnly:
		if others := w.passedOver(); len(others) > 0 {
			w.Log.Warn(0, fmt.Sprintf(`in a map of class "level", %s is not taken for walls by name`, describe(others)), listThem)
		}
	case len(layers) == 0:
		if likely := w.likely(false); len(likely) > 0 {
			w.Log.Warn(0, "no layer is marked as walls, so only single tiles and objects are solid"+suggest(likely), listThem)
		}
	default:
		w.explainArt()
	}
}

const listThem = `name the layers that are walls, with commas between, in the map's property "walls"`

func (w *walls) sourcesBy(why reason) []*tmx.Layer {
	return slices.DeleteFunc(slices.Clone(w.sources), func(layer *tmx.Layer) bool { return w.given[layer]&why == 0 })
}

// passedOver returns the layers that gave no walls although their names say that they block.
func (w *walls) passedOver() []*tmx.Layer {
	return slices.DeleteFunc(w.layersAndGroups(), func(layer *tmx.Layer) bool {
		mark, _ := w.markOf(layer)
		return mark != nil || w.given[layer] != 0 || claimOf(layer.Name) != blocks
	})
}

// likely returns the layers that gave no walls but look most as if they should.
// With mustGuess, any layer that is not the ground will do.
func (w *walls) likely(mustGuess bool) []*tmx.Layer {
	solid := 0
	for _, tile := range w.Level.Tiles {
		if tile != world.Floor {
			solid++
		}
	}
	hasFewWalls := solid <= len(w.Level.Tiles)/20
	for _, looksRight := range []func(*tmx.Layer) bool{
		func(layer *tmx.Layer) bool { return wallLike.MatchString(layer.Name) },
		// Some games paint what cannot be walked on in a layer called "walkable".
		func(layer *tmx.Layer) bool {
			return mustGuess && layer.Cells < len(w.Level.Tiles) && hasPassingWord(layer.Name)
		},
		func(layer *tmx.Layer) bool { return hasFewWalls && obstacleLike.MatchString(layer.Name) },
		func(layer *tmx.Layer) bool {
			return mustGuess && layer.Cells < len(w.Level.Tiles) && !groundLike.MatchString(layer.Name)
		},
	} {
		found := slices.DeleteFunc(slices.Clone(w.source.Layers), func(layer *tmx.Layer) bool {
			return w.given[layer] != 0 || !looksRight(layer) || claimOf(layer.Name) == passes && !hasPassingWord(layer.Name) ||
				layer.Cells == 0 && !slices.ContainsFunc(layer.Objects, func(o *tmx.Object) bool { return o.Shape.Kind != tmx.Point && w.roleOf(o) == "" }) || layer.Name == ""
		})
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// explainArt warns if a layer called "walls" cuts up the floor that the map's other walls leave.
func (w *walls) explainArt() {
	art, others := w.sourcesBy(byWallsLayer), w.sourcesBy(byOtherLayer)
	all := asList(slices.Concat(art, others))
	cure := fmt.Sprintf(`if it is only art, set the map's property "walls" to %s, and otherwise to %s`, asList(others), all)
	if len(others) == 0 && w.mostlyMarkedTwice() {
		others = slices.DeleteFunc(w.sourcesBy(byItself), func(layer *tmx.Layer) bool { return slices.Contains(art, layer) })
		cure = `if it is only art, rename it, and otherwise set the map's property "walls" to ` + all
	}
	if len(art) == 0 || len(others) == 0 {
		return
	}
	if at, found := w.cutByArt(); found {
		w.Log.Warn(0, fmt.Sprintf("both %s and %s give walls, and the first cuts off the floor at %v", describe(art), describe(others), at), cure)
	}
}

// mostlyMarkedTwice reports whether half of the cells of the layers called "walls" are solid for another reason too.
func (w *walls) mostlyMarkedTwice() bool {
	lead := 0
	for _, why := range w.reasons {
		if why == byWallsLayer {
			lead--
		} else if why&byWallsLayer != 0 {
			lead++
		}
	}
	return lead >= 0
}

// withoutArt is the ground as it would be without the layers called "walls".
type withoutArt struct{ *walls }

// Walkable implements [spec.Ground].
func (g withoutArt) Walkable(at geom.Cell) bool {
	return g.Level.Walkable(at) || g.Level.Contains(at) && g.reasons[g.Level.Index(at)] == byWallsLayer
}

// cutByArt returns a cell that only the layers called "walls" part from a larger piece of floor.
func (w *walls) cutByArt() (at geom.Cell, found bool) {
	pieces, wholes := w.Level.Regions(w.Level), w.Level.Regions(withoutArt{w})
	// largest holds a cell of the largest piece so far of each whole, and cut one of the largest other piece.
	largest, cut := map[int]int{}, -1
	seen := 0
	for i := range w.Level.Tiles {
		if pieces.Of(w.Level.Cell(i)) <= seen { // Pieces are numbered in reading order.
			continue
		}
		seen++
		whole, smaller := wholes.Of(w.Level.Cell(i)), i
		rival, hasRival := largest[whole]
		if !hasRival || pieces.SizeAt(i) > pieces.SizeAt(rival) {
			largest[whole], smaller = i, rival
		}
		if hasRival && (cut < 0 || pieces.SizeAt(smaller) > pieces.SizeAt(cut)) {
			cut = smaller
		}
	}
	return w.Level.Cell(max(cut, 0)), cut >= 0
}

func suggest(layers []*tmx.Layer) string {
	if len(layers) == 0 {
		return ""
	}
	return fmt.Sprintf(" (the walls may be in %s)", describe(layers))
}

// describe names layers in running text.
func describe(layers []*tmx.Layer) string {
	if len(layers) == 1 {
		return layers[0].String()
	}
	var quoted []string
	for _, layer := range layers[:min(len(layers), maxNamed)] {
		quoted = append(quoted, fmt.Sprintf("%q", yamldoc.Clip(layer.Name)))
	}
	if more := len(layers) - maxNamed; more > 0 {
		quoted = append(quoted, fmt.Sprint(more, " more"))
	}
	return "layers " + strings.Join(quoted, ", ")
}

// asList writes layers as the map's property "walls" takes them.
func asList(layers []*tmx.Layer) string {
	var list []string
	for _, layer := range layers {
		list = append(list, layer.Name)
	}
	return fmt.Sprintf("%.200q", strings.Join(list, ", "))
}
