package build

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/spec"
)

// Value is a single value as a file gives it. Its methods read it as one type
// each. On a mistake they log an error and return something harmless, so that
// reading goes on and finds the other mistakes.
type Value struct {
	Log       *Log
	Line      int
	Key, Text string
	// Found says what the file has in place of text, such as "a list".
	Found string
}

// Nothing as [Value].Found is a missing value, which counts as empty text.
const Nothing = "nothing"

// Expected reports a value of the wrong type.
func (v Value) Expected(want string) {
	v.Log.Fail(v.Line, v.Key+" is "+cmp.Or(v.Found, strconv.Quote(yamldoc.Clip(v.Text))), "write "+want)
}

// AsText reads any single value.
func (v Value) AsText() string {
	if v.Found != "" && v.Found != Nothing {
		v.Expected("text, in double quotes if it holds punctuation")
	}
	return v.Text
}

// AsName reads text by which something is referred to.
func (v Value) AsName() string { return yamldoc.Name(v.AsText()) }

// OneOf returns the index among the known words of word, which is our spelling of the value, or -1.
func (v Value) OneOf(sort, word string, known []string) int {
	index := slices.Index(known, word)
	if index < 0 && v.Found != "" {
		v.Key = "the " + sort
		v.Expected("one of " + strings.Join(known, ", "))
	} else if index < 0 {
		v.Log.Unknown(v.Line, sort, v.Text, known)
	}
	return index
}

// Flag reads true or false.
func (v Value) Flag() bool {
	switch strings.ToLower(v.Text) {
	case "true", "yes", "on", "1":
		return true
	case "false", "no", "off", "0":
	default:
		v.Expected("true or false")
	}
	return false
}

// Number reads a number within bounds.
func (v Value) Number(low, high float32) float32 {
	value, err := strconv.ParseFloat(v.Text, 32)
	if err != nil || math.IsNaN(value) || float32(value) < low || float32(value) > high {
		v.Expected(fmt.Sprintf("a number from %g to %g, with a point before any decimals", low, high))
		return low
	}
	return float32(value)
}

// parseWhole also takes "3.0", which scripts write for 3.
func parseWhole(text string) (int, error) {
	value, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 32)
	return int(value), err
}

func (v Value) whole(low, high int) int {
	value, err := parseWhole(v.Text)
	if err != nil || value < low || value > high {
		v.Expected(fmt.Sprintf("a whole number from %d to %d", low, high))
		return low
	}
	return value
}

var directionSpellings = map[string]string{
	"e": "east", "se": "southeast", "s": "south", "sw": "southwest", "w": "west", "nw": "northwest", "n": "north", "ne": "northeast",
	"right": "east", "down": "south", "left": "west", "up": "north",
}

// Facing reads a compass direction or degrees.
func (v Value) Facing() float32 {
	degrees, err := strconv.ParseFloat(v.Text, 32)
	if err != nil || math.IsNaN(degrees) || math.IsInf(degrees, 0) {
		word := Squash(v.Text)
		return float32(45 * max(v.OneOf("direction", cmp.Or(directionSpellings[word], word), spec.Compass[:]), 0))
	}
	if degrees = math.Mod(degrees, 360); degrees < 0 {
		degrees += 360
	}
	return float32(degrees)
}

// FacingShape describes what [Value.Facing] reads.
var FacingShape = schema.Either(schema.Words(spec.Compass[:], slices.Sorted(maps.Keys(directionSpellings))...), schema.Of("number"))

const colorPattern = `#?[0-9a-fA-F]{6}`

var colorText = regexp.MustCompile("^" + colorPattern + "$")

// ColorShape describes what [Value.Color] reads. YAML takes six digits for a number.
var ColorShape = schema.Either(schema.Matching(colorPattern), schema.Whole(0, 999999))

// Color reads red, green and blue in hexadecimal.
func (v Value) Color() color.RGBA {
	if !colorText.MatchString(v.Text) {
		v.Expected(`a colour such as "#d9a066", with the quotes`)
		return color.RGBA{}
	}
	rgb, _ := hex.DecodeString(strings.TrimPrefix(v.Text, "#"))
	return color.RGBA{rgb[0], rgb[1], rgb[2], 255}
}
