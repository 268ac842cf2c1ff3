package treefile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// farthestTile bounds the coordinates of a tile.
const farthestTile = 1 << 20

// literal reads a constant of the parameter's type. The error says how one is written.
func (p Param) literal(text string) (value.Any, error) {
	switch p.Type {
	case durationParam:
		ticks, err := parseTicks(text)
		return value.Constant(ticks), err
	case numberParam:
		number, err := parseNumber(text)
		return value.Constant(number), err
	case countParam:
		count, err := parseCount(text)
		return value.Constant(float32(count)), err
	case boolParam:
		flag, err := parseFlag(text)
		return value.Constant(flag), err
	case placeParam:
		place, err := parseTile(text)
		return value.Constant(place), err
	}
	return nil, errors.New("name one")
}

// anyLiteral reads a constant whose type shows in how it is written.
func anyLiteral(text string) (value.Any, bool) {
	for _, p := range []Param{Number(""), Duration(""), Bool(""), Place("")} {
		if v, err := p.literal(text); err == nil {
			return v, true
		}
	}
	return nil, false
}

// refuse is the error for text that will not do as the parameter's argument.
func (p Param) refuse(text string, remedy error) error {
	return mistake(0, fmt.Sprintf("%q will not do as %q", yamldoc.Clip(text), p.Name), remedy.Error())
}

// choice returns the index of a word among the parameter's choices, if it has any.
func (p Param) choice(word string) (int, error) {
	index := slices.IndexFunc(p.Choices, func(choice string) bool { return strings.EqualFold(choice, word) })
	if index >= 0 || len(p.Choices) == 0 {
		return max(index, 0), nil
	}
	choices := strings.Join(p.Choices, ", ")
	if near, ok := nearest(word, p.Choices); ok {
		return 0, p.refuse(word, fmt.Errorf("did you mean %q? The choices are %s", near, choices))
	}
	return 0, p.refuse(word, errors.New("the choices are "+choices))
}

func parseNumber(text string) (float32, error) {
	number, err := strconv.ParseFloat(text, 32)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, errors.New("write a number such as 2.5")
	}
	return float32(number), nil
}

func parseCount(text string) (int, error) {
	count, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("write a whole number from 0 to %d", math.MaxInt32)
	}
	return int(count), nil
}

// wholeNumber rounds a number down to a count.
func wholeNumber(number float32) int32 { return int32(min(max(float64(number), 0), math.MaxInt32)) }

func parseFlag(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes":
		return true, nil
	case "false", "no":
		return false, nil
	}
	return false, errors.New("write true or false")
}

// clockPattern is a time of day, which is read as the time since midnight.
var clockPattern = regexp.MustCompile(`^([01]?\d|2[0-4]):([0-5]\d)$`)

// parseTicks rounds a time to the nearest tick, but never down to none.
func parseTicks(text string) (fact.Tick, error) {
	const longest = 365 * 24 * time.Hour
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if text == "forever" {
		return fact.Never, nil
	}
	if count, ok := strings.CutSuffix(strings.TrimSuffix(text, "s"), "tick"); ok {
		ticks, err := parseCount(count)
		return fact.Tick(ticks), err
	}
	if match := clockPattern.FindStringSubmatch(text); match != nil {
		text = match[1] + "h" + match[2] + "m"
	}
	span, err := time.ParseDuration(text)
	if err != nil || span < 0 || span > longest {
		return 0, errors.New("write a time from 0 to a year with its unit, such as 2s, 500ms or 3 ticks, or forever")
	}
	return max(fact.TicksIn(span), fact.Tick(min(span, 1))), nil
}

func parseTile(text string) (value.Place, error) {
	if match := tilePattern.FindStringSubmatch(text); match != nil && match[0] == text {
		x, errX := parseNumber(match[1])
		y, errY := parseNumber(match[2])
		if errX == nil && errY == nil && max(geom.Abs(x), geom.Abs(y)) <= farthestTile {
			return tileCenter(x, y), nil
		}
	}
	return value.Place{}, errors.New("write a tile such as [9, 2]")
}

func tileCenter(column, row float32) value.Place { return value.Place{At: geom.V(column+0.5, row+0.5)} }
