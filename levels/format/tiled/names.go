package tiled

import (
	"regexp"
	"slices"
	"strings"

	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
)

// claim is what a name says about getting past its bearer.
type claim int8

const (
	passes claim = iota - 1
	silent
	blocks
)

var (
	// A word is a run of capitals, or of small letters after at most one.
	nameWord     = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
	capitalsEnd  = regexp.MustCompile(`(\p{Lu})(\p{Lu}\p{Ll})`)
	blockingWord = regexp.MustCompile(`^(is)?(colli[sz]ion(s|box|boxes|layer|map|mask)?|collid(e|es|er|ers|able|ables|ing)|block(ing|er|ers|ed)|` +
		`obstacles?|obstructions?|solids?|(im|un|non)pass[ai]ble|(un|non|not)walkable)$`)
	passingWord = regexp.MustCompile(`^(is)?(walkable|passable)$`)

	negationsBefore = []string{"no", "non", "not", "un", "never", "without", "ignore", "ignores", "skip", "disable", "disabled"}
	negationsAfter  = []string{"off", "free", "none", "disabled", "ignored"}
)

// wordsOf splits a name at changes of case and at anything but a letter.
func wordsOf(name string) []string {
	const longest = 256
	words := nameWord.FindAllString(capitalsEnd.ReplaceAllString(name[:min(len(name), longest)], "$1 $2"), -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

func claimOf(name string) claim {
	words := wordsOf(name)
	if slices.Equal(words, []string{"boundaries"}) { // In a longer name they are a camera's or a zone's.
		return blocks
	}
	for i, word := range words {
		said := blocks
		if passingWord.MatchString(word) {
			said = passes
		} else if !blockingWord.MatchString(word) {
			continue
		}
		if hasAny(words[:i], negationsBefore) || hasAny(words[i+1:], negationsAfter) {
			return -said
		}
		return said
	}
	return silent
}

func hasAny(words, of []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(of, word) })
}

// isCalled reports whether a layer's name or class is one of some words.
func isCalled(layer *tmx.Layer, words ...string) bool {
	return slices.Contains(words, build.Squash(layer.Name)) || slices.Contains(words, build.Squash(layer.Class))
}

// isCalledWalls reports whether a layer has the name that in other games' maps often means only art.
func isCalledWalls(layer *tmx.Layer) bool { return isCalled(layer, "walls", "wall") }

// hasPlainName reports whether a layer has one of the names that mark walls in any map.
func hasPlainName(layer *tmx.Layer) bool {
	return isCalledWalls(layer) || isCalled(layer, "collision", "collisions", "solid")
}

// names tells which names and properties mark walls.
type names struct {
	// plainOnly leaves out the names that only say that they block.
	plainOnly bool
	claims    map[string]claim
}

func (n *names) claim(name string) claim {
	if n.plainOnly || name == "" {
		return silent
	}
	said, known := n.claims[name]
	if !known {
		said = claimOf(name)
		n.claims[name] = said
	}
	return said
}

// saySolid reports whether there is a true property that blocks, or a false one that lets pass.
func (n *names) saySolid(properties tmx.Properties) bool {
	var overridden map[string]bool
	for _, p := range slices.Backward(properties) {
		name, said := strings.ToLower(p.Name), n.claim(p.Name)
		if name == "solid" || name == "collides" {
			said = blocks
		}
		if said == silent || overridden[name] {
			continue
		}
		if said == blocks && isTrue(p) || said == passes && isDenied(p) {
			return true
		}
		if overridden == nil {
			overridden = map[string]bool{}
		}
		overridden[name] = true
	}
	return false
}

// isTrue takes 1 for true unless it is a number of something, as in "collisionGroup".
func isTrue(p tmx.Property) bool {
	value := strings.TrimSpace(p.Value)
	if value != "1" {
		return strings.EqualFold(value, "true")
	}
	words := wordsOf(p.Name)
	return len(words) < 2 || claimOf(words[len(words)-1]) != silent || claimOf(p.Name) == silent
}

// isDenied reports whether a property such as "walkable" is false. A false "no_collision" says nothing.
func isDenied(p tmx.Property) bool {
	return strings.EqualFold(strings.TrimSpace(p.Value), "false") && !p.IsDefault && hasPassingWord(p.Name)
}

func hasPassingWord(name string) bool {
	return slices.ContainsFunc(wordsOf(name), passingWord.MatchString)
}
